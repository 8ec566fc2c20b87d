package viewer

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/keys"
)

// controls is the bar under the game, or beside it on a phone that lies on its side.
type controls struct {
	viewer *Viewer
	leave  func()
	page   *fyne.Container
	bar    *fyne.Container

	play, speed *ui.Button
	// own are the game's commands. A short phone leaves their room to the game, and has more, which opens its sheet.
	own     *fyne.Container
	more    *ui.Button
	seekBar *seekBar
	time    *ui.Text
	// played runs before time, to the millisecond. It is nil but for a screen.Timed.
	played *ui.Readout
	// showsPlaying is what the play button shows.
	showsPlaying bool
}

func newControls(v *Viewer, leave func()) *controls {
	c := &controls{viewer: v, leave: leave, bar: container.NewStack()}
	c.page = container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		if size.IsZero() { // as Fyne lays it out before it has its parts
			return
		}
		c.fold(size)
		bar := fyne.NewSize(size.Width, 0)
		if ui.Sideways(size) {
			bar.Width = c.bar.MinSize().Width
		}
		if bar.Height = c.height(bar.Width); ui.Sideways(size) {
			ui.Place(v.show.Content(), 0, 0, size.Width-bar.Width, size.Height)
			ui.Place(c.bar, size.Width-bar.Width, (size.Height-bar.Height)/2, bar.Width, bar.Height)
			return
		}
		ui.Place(v.show.Content(), 0, 0, size.Width, size.Height-bar.Height)
		ui.Place(c.bar, 0, size.Height-bar.Height, size.Width, bar.Height)
	}), v.show.Content(), c.bar)
	c.rebuild()
	return c
}

func (c *controls) fold(page fyne.Size) {
	const roomy = 700
	none, short := len(c.own.Objects) == 0, ui.OnPhone() && !ui.Sideways(page) && page.Height < roomy
	if own, more := none || short, none || !short; c.own.Hidden != own || c.more.Hidden != more {
		c.own.Hidden, c.more.Hidden = own, more
		c.bar.Refresh()
	}
}

func (c *controls) height(width float32) float32 { return ui.HeightAt(c.bar, width) }

func (c *controls) rebuild() {
	v := c.viewer
	c.play, c.showsPlaying = ui.NewButton("", theme.MediaPlayIcon(), func() { v.do(playAction) }), false
	c.speed = ui.NewButton("0.25×", nil, v.nextSpeed)
	c.time = ui.NewText("", ui.Style{Size: 12, Align: fyne.TextAlignTrailing})
	c.seekBar = newSeekBar(func(share float32) { v.seek(time.Duration(float64(v.player.Duration()) * float64(share))) })

	c.own, c.more = ui.Flow(4), ui.NewButton("", theme.MoreHorizontalIcon(), func() { v.host.Input.Touch(screen.Menu, input.Pressed) })

	transport := ui.Row(4,
		ui.NewButton("", theme.MediaSkipPreviousIcon(), func() { v.do(stepBack) }), c.play,
		ui.NewButton("", theme.MediaSkipNextIcon(), func() { v.do(stepOn) }),
		container.NewGridWrap(c.speed.MinSize().Max(c.play.MinSize()), c.speed), layout.NewSpacer(), c.more,
		ui.Badged(ui.NewButton(text.Get("button.close"), nil, c.leave), keys.East),
	)
	rows := ui.Column(4, container.NewBorder(nil, nil, nil, c.times(), c.caption()), c.seekBar, transport)
	if v.folder.Count > 1 {
		rows.Objects = append([]fyne.CanvasObject{v.folder.row()}, rows.Objects...)
	}
	commands := v.show.Commands()
	for _, command := range commands {
		button := ui.NewButton(command.Label, nil, func() {
			command.Run()
			v.host.Tell(screen.MenuChanged{})
			c.rebuild()
		})
		button.SetOn(command.Checked)
		if len(commands) == 1 && !ui.OnPhone() { // which needs no row of its own
			transport.Objects = slices.Insert(transport.Objects, len(transport.Objects)-1, fyne.CanvasObject(button))
		} else {
			c.own.Add(button)
		}
	}
	rows.Add(c.own)
	legend := v.host.Keyboard(Keys()).Legend(
		ui.Hint("pad.play", playAction), ui.Hint("pad.seek", backAction, onAction), ui.Hint("shared.speed", slowerAction, fasterAction), screen.ButtonsHint,
	)
	c.bar.Objects = []fyne.CanvasObject{ui.Pad(10, 6, ui.Column(0, rows, legend))}
	c.update()
	c.fold(c.page.Size())
	c.bar.Refresh()
}

func (c *controls) times() fyne.CanvasObject {
	timed, ok := c.viewer.show.(screen.Timed)
	if !ok {
		return c.time
	}
	_, whole := timed.Times()
	c.time.SetText("/ " + text.Seconds(whole))
	c.played = ui.NewReadout(text.BareSeconds(whole), ui.Style{Size: 12, Align: fyne.TextAlignTrailing})
	return container.NewCenter(ui.Row(4, c.played, c.time))
}

// caption says who played and when.
func (c *controls) caption() fyne.CanvasObject {
	r := c.viewer.Replay
	words := strings.TrimSpace(r.Player)
	if words == "" {
		words = text.Get("heroes.anonymous")
	}
	if !r.Date.IsZero() {
		words = text.Fill("replay.by-on", text.Values{"Name": words, "Date": text.Date(r.Date)})
	}
	return ui.Unpadded(&widget.Label{Text: words, Truncation: fyne.TextTruncateEllipsis})
}

func (c *controls) update() {
	v := c.viewer
	if c.showsPlaying != v.playing {
		c.showsPlaying = v.playing
		c.play.SetIcon(map[bool]fyne.Resource{false: theme.MediaPlayIcon(), true: theme.MediaPauseIcon()}[v.playing])
	}
	c.speed.SetLabel(strconv.FormatFloat(float64(v.speed)/normal, 'g', -1, 64) + "×")
	if timed, ok := v.show.(screen.Timed); ok {
		played, _ := timed.Times()
		c.played.SetText(text.BareSeconds(played))
	} else {
		c.time.SetText(text.Minutes(v.player.Position()) + " / " + text.Minutes(v.player.Duration()))
	}
	c.seekBar.setShare(float32(float64(v.player.Position()) / float64(max(v.player.Duration(), 1))))
}
