package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

const slimGap = 4

// slimCard is the content of a Slim panel.
type slimCard struct {
	heading, options, foot *fyne.Container
	// width is the room for a row. A setting that needs more has its label above its value.
	width float32
}

func newSlimCard(panel Panel, heading *fyne.Container, choices *Choices) *slimCard {
	s := &slimCard{heading: heading, options: Flow(slimGap), foot: Column(0, panel.Below...)}
	for _, option := range panel.Options {
		s.options.Add(option.row(choices, rowStyle{slim: s}))
	}
	return s
}

func (s *slimCard) arrange(options fyne.Layout, cardWidth float32, heading, foot bool) {
	s.options.Layout, s.width = options, cardWidth-cardFrame-2*sideInset
	s.heading.Hidden, s.foot.Hidden = !heading, !foot
}

// stepper lays out a setting's label, its arrow back, its value and its arrow on: in a line, or with the label on top.
type stepper struct {
	// valueWidth is that of the widest value, so that nothing moves as they change.
	valueWidth float32
	// room is the width past which it takes two lines.
	room func() float32
}

const stepperGap = 5

func newStepper(values []string, style Style, room func() float32, label, less, value, more *Text) *fyne.Container {
	s := stepper{room: room}
	for _, each := range values {
		s.valueWidth = max(s.valueWidth, NewText(each, style).MinSize().Width)
	}
	return container.New(s, label, less, value, more)
}

func (s stepper) measure(objects []fyne.CanvasObject) (size fyne.Size, stacked bool) {
	label, arrows, line := objects[0].MinSize(), 2*(objects[1].MinSize().Width+stepperGap), objects[2].MinSize().Height
	if width := label.Width + stepperGap + s.valueWidth + arrows; width <= s.room() {
		return fyne.NewSize(width, line), false
	}
	return fyne.NewSize(max(label.Width, s.valueWidth)+arrows, label.Height+line), true
}

func (s stepper) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size, _ := s.measure(objects)
	return size
}

func (s stepper) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	label, less, value, more := objects[0], objects[1], objects[2], objects[3]
	caption, arrow := label.MinSize(), less.MinSize().Width
	var left, top float32
	if _, stacked := s.measure(objects); stacked {
		top = caption.Height
		Place(label, (size.Width-caption.Width)/2, 0, caption.Width, top)
	} else {
		left = size.Width - s.valueWidth - 2*(arrow+stepperGap)
		Place(label, 0, 0, caption.Width, size.Height)
	}
	Place(less, left, 0, arrow, size.Height)
	Place(value, left+arrow, top, size.Width-left-2*arrow, size.Height-top)
	Place(more, size.Width-arrow, 0, arrow, size.Height)
}
