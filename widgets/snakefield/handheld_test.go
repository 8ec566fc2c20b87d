package snakefield

import (
	"image"
	"image/color"
	"testing"

	"recess/games/replay"
	"recess/games/snake"
	"recess/widgets/look"
)

// starkArea is how much of the three cells around a place is far lighter or darker than the bare ground, in cells.
func starkArea(f *Field, frame *image.RGBA, at point) float64 {
	on, stark := f.sheetOn(frame), 0
	side := round(on.cellSize())
	grey := func(img *image.RGBA, x, y int) uint8 { return color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y }
	area := image.Rect(-3*side/2, -3*side/2, 3*side/2, 3*side/2).Add(on.pixel(at))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if gap(grey(frame, x, y), grey(f.backdrop.picture, x, y)) > 80 {
				stark++
			}
		}
	}
	return float64(stark) / float64(side*side)
}

func TestOnAPhoneEachFruitAndHeadIsAStarkSpotLargerThanACell(t *testing.T) {
	for level := 1; level <= snake.Levels; level++ {
		f := New(NewLocal(replay.RecordSnake(newGame(t, snake.Config{Seed: 1, Level: level}))), nil, nil)
		f.SetTurned(true)
		places := []point{centre(head(f).Cell)}
		for i := range f.game.FruitCount() {
			places = append(places, centre(f.game.Fruit(i).Cell))
		}
		for _, l := range []look.Look{{}, {Dark: true}, monochromes[0], monochromes[1]} {
			frame := newFrame(360, 480)
			f.Paint(frame, l)
			for _, at := range places {
				if area := starkArea(f, frame, at); area < 1 {
					t.Errorf("level %d, %+v: only %.2f of a cell stands out at %v", level, l, area, at)
				}
			}
		}
	}
}
