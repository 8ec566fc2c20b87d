package modal

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// List is a dialog's list of lines, each with an icon. It may be long: only the lines in sight are made.
type List struct {
	widget.List
	// OnClicked follows OnSelected when a line was chosen with the pointer.
	OnClicked func(index int)
	stack     *Stack
	selected  int
}

// NewList makes a list for a dialog.
func (s *Stack) NewList(length func() int, line func(index int) (fyne.Resource, string)) *List {
	l := &List{stack: s, selected: -1, OnClicked: func(int) {}}
	l.Length, l.HideSeparators = length, true
	l.CreateItem = func() fyne.CanvasObject {
		item := &listLine{list: l, icon: widget.NewIcon(nil), label: &widget.Label{Truncation: fyne.TextTruncateEllipsis}}
		item.ExtendBaseWidget(item)
		return item
	}
	l.UpdateItem = func(index int, object fyne.CanvasObject) {
		if item, ok := object.(*listLine); ok {
			icon, words := line(index)
			item.index = index
			item.icon.SetResource(icon)
			item.label.SetText(words)
		}
	}
	l.ExtendBaseWidget(l)
	return l
}

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(event *fyne.KeyEvent) {
	if !l.stack.TypedKey(event) {
		l.List.TypedKey(event)
	}
}

type listLine struct {
	widget.BaseWidget
	list  *List
	index int
	icon  *widget.Icon
	label *widget.Label
}

func (l *listLine) Tapped(*fyne.PointEvent) {
	index := l.index
	l.list.Select(index)
	l.list.OnClicked(index)
}

func (l *listLine) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewBorder(nil, nil, l.icon, nil, l.label))
}
