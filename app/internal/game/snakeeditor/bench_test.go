package snakeeditor

import (
	"image"
	"testing"

	"fyne.io/fyne/v2"

	"recess/app/internal/game/snakeeditor/draft"
	"recess/games/snake"
	"recess/widgets/look"
	"recess/widgets/snakefield"
)

// BenchmarkStroke is the work for each cell that a stroke crosses: the drawing, its faults and its picture.
func BenchmarkStroke(b *testing.B) {
	d, frame := draft.New(snake.FirstPack.Level(snake.Levels)), image.NewRGBA(image.Rect(0, 0, 668, 501))
	easel := snakefield.Easel{Span: fyne.NewSize(snake.MaxWidth, snake.MaxHeight)}
	d.Shape = draft.Line
	d.Begin(draft.Wall, snake.Cell{})
	for x := int8(0); b.Loop(); x = (x + 1) % snake.MaxWidth {
		d.MoveTo(snake.Cell{X: x})
		sketch := d.Sketch()
		board, faults := sketch.Check()
		easel.Show(sketch, board, faults)
		easel.Paint(frame, look.Look{})
	}
}
