package raidenfield

import "image"

// OnResize makes resizing cheap. A new size means new sprites and new ground, which takes several frames'
// time; with onResize set, the field stretches pictures of the old size instead, and calls it for each new
// size. Its owner calls Sharpen, and has the field painted again, once the size has settled.
func (f *Field) OnResize(onResize func()) { f.draft.onResize = onResize }

// Sharpen makes the next Paint an exact one.
func (f *Field) Sharpen() {
	if f.draft.picture != nil {
		f.scene, f.draft = nil, draft{onResize: f.draft.onResize}
	}
}

// draft is a picture of the wrong size, which stands in while the window is being resized.
type draft struct {
	onResize func()
	picture  *image.RGBA
	shownAt  image.Point
}

func (d *draft) canvas(size image.Point) *image.RGBA {
	if d.picture == nil || d.picture.Rect.Size() != size {
		d.picture = image.NewRGBA(image.Rectangle{Max: size})
	}
	return d.picture
}

func (d *draft) stretchOver(frame *image.RGBA) {
	const fraction = 16 // bits
	from, to := d.picture.Rect.Size(), frame.Rect.Size()
	stride := from.X << fraction / to.X
	for y := range to.Y {
		source, row := d.picture.Pix[y*from.Y/to.Y*d.picture.Stride:], frame.Pix[y*frame.Stride:]
		for x := range to.X {
			*(*[4]byte)(row[4*x:]) = [4]byte(source[4*(x*stride>>fraction):])
		}
	}
	if to != d.shownAt {
		d.shownAt = to
		d.onResize()
	}
}
