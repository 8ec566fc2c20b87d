// Command trailer draws the frames of the README's moving picture, for packaging/trailer.sh. Bots record a game each,
// and the viewer's own shows play those replays side by side. The replays and the frames go into the folder that it is given.
package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/widgets/arena"
	"recess/widgets/clock"
	"recess/widgets/look"
	"recess/widgets/sound"
)

const (
	frames, ticksPerFrame = 96, 5
	tick                  = time.Second / arena.TicksPerSecond
	length                = frames * ticksPerFrame * tick
	height, gap           = 536, 10
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: trailer FOLDER")
	}
	folder := os.Args[1]
	test.NewApp().Settings().SetTheme(look.Theme{Shade: look.LightShade})
	text.SetLanguage(text.English)
	ticker := &clock.Manual{}
	calm := settings{"raiden.shake": "false", "raiden.flashes": "false"} // the picture loops beside text
	host := &screen.Host{Clock: ticker, Settings: calm, Sound: sound.New()}

	clips := []clip{clearingABoard(), splitting(), fightingAMidBoss()}
	shows, row, width := make([]screen.Show, len(clips)), container.NewWithoutLayout(), float32(0)
	for i, c := range clips {
		file := must(c.replay.Encode())
		check(os.WriteFile(filepath.Join(folder, string(c.game.ID)+".recess"), file, 0o600))
		show := must(c.game.Replays.Load(context.Background(), must(replay.Decode(file))))(host)
		show.Player().Seek(show.Player().Duration() - (length-c.rest)*time.Duration(c.speed))
		show.Jumped()
		row.Add(show.Content())
		ui.Place(show.Content(), width, 0, c.size.Width, c.size.Height)
		shows[i], width = show, width+c.size.Width+gap
	}
	canvas := software.NewCanvas()
	canvas.SetPadded(false)
	canvas.SetContent(row)
	canvas.Resize(fyne.NewSize(width-gap, height))

	for frame := range frames {
		ticker.Frame(ticksPerFrame * tick)
		for i, show := range shows {
			for range ticksPerFrame * clips[i].speed {
				show.Tick()
			}
			show.Draw()
		}
		save(canvas.Capture(), filepath.Join(folder, fmt.Sprintf("%03d.png", frame)))
	}
}

// settings is a prefs.Store in memory.
type settings map[string]string

func (s settings) SetSetting(key, value string) { s[key] = value }

func (s settings) Setting(key string) (string, bool) {
	value, ok := s[key]
	return value, ok
}

func save(frame image.Image, path string) {
	var file bytes.Buffer
	check((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, frame))
	check(os.WriteFile(path, file.Bytes(), 0o600))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
