// Package importer is the File menu's Import Replays, which adds a folder of other programs' games to the history.
package importer

import (
	"context"
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/dialog/files"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/internal/names"
	"recess/storage"
	"recess/widgets/look"
)

// Importer runs the command for one window.
type Importer struct {
	Host  *screen.Host
	Games []screen.Game
	// Store is used only off the UI thread.
	Store  *storage.Store
	Picker files.Picker
}

// Command returns the menu's item. A phone's picker gives no folders.
func (i Importer) Command() screen.Command {
	return screen.Command{Label: text.Get("import.menu"), DesktopOnly: true, Run: func() {
		note := text.Fill("import.note", text.Values{"Extensions": files.Extensions(isForeign)})
		i.Picker.Folder(files.Request{Title: "import.title", Confirm: "import.confirm", Note: note}, i.Import)
	}}
}

// Import imports a folder, and tells the player what became of its files.
func (i Importer) Import(folder string) {
	var result outcome
	i.Host.Dialogs.Work(modal.Work{
		Title: text.Get("import.title"), Says: text.Get("import.working"), Writes: true,
		Run: func(ctx context.Context) { result = importFolder(ctx, i.Store, i.Games, folder) },
		Done: func(bool) {
			i.Host.Heroes.Reload()
			i.report(result)
		},
	})
}

func (i Importer) report(o outcome) {
	body := ui.Column(8, ui.Paragraph(text.Count("import.added", int64(o.added))))
	if o.known > 0 {
		body.Add(ui.Paragraph(text.Count("import.known", int64(o.known))))
	}
	switch {
	case errors.Is(o.err, context.Canceled):
		body.Add(ui.Paragraph(text.Get("import.stopped")))
	case o.err != nil:
		body.Add(ui.Paragraph(text.Fill("import.failed", text.Values{"Cause": files.Cause(o.err)})))
	case o.added > 0:
		body.Add(ui.Paragraph(text.Get("import.where")))
	}
	dialog := modal.Dialog{Title: text.Get("import.title"), Body: body, Width: 520}
	if len(o.refused) > 0 {
		body.Add(ui.Heading(text.Count("import.refused", int64(len(o.refused)))))
		body.Add(i.refusalList(o.refused))
		dialog.Aside = i.Host.Dialogs.NewButton("import.copy", func() { fyne.CurrentApp().Clipboard().SetContent(asText(o.refused)) })
	}
	i.Host.Dialogs.Show(dialog)
}

// refusalList has each file's name above its cause.
func (i Importer) refusalList(refused []refusal) fyne.CanvasObject {
	const linesInSight = 4.5
	list := i.Host.Dialogs.NewList(func() int { return len(refused) }, nil)
	list.HideSeparators = false
	list.CreateItem = func() fyne.CanvasObject { return newRefusalLine() }
	list.UpdateItem = func(index int, item fyne.CanvasObject) {
		if line, ok := item.(*refusalLine); ok {
			line.path.SetText(names.Clean(refused[index].path))
			line.cause.SetText(names.Clean(refused[index].cause))
		}
	}
	height := (newRefusalLine().MinSize().Height + theme.Padding()) * min(float32(len(refused)), linesInSight)
	return container.NewStack(ui.Strut(height), list)
}

type refusalLine struct {
	widget.BaseWidget
	path, cause *widget.Label
}

func newRefusalLine() *refusalLine {
	l := &refusalLine{
		path:  &widget.Label{Truncation: fyne.TextTruncateEllipsis, TextStyle: fyne.TextStyle{Bold: true}},
		cause: &widget.Label{Truncation: fyne.TextTruncateEllipsis, SizeName: look.SizeNameSmallText},
	}
	l.ExtendBaseWidget(l)
	return l
}

// CreateRenderer implements fyne.Widget.
func (l *refusalLine) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(ui.Pad(4, 3, ui.Column(0, ui.Unpadded(l.path), ui.Unpadded(l.cause))))
}

func asText(refused []refusal) string {
	var all strings.Builder
	for _, r := range refused {
		all.WriteString(names.Clean(r.path) + "\t" + names.Clean(r.cause) + "\n")
	}
	return all.String()
}
