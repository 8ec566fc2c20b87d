package snakeeditor

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"recess/app/internal/game/mylevels"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
)

// menuRow is a line of a dialog that closes it, and then does something.
func (w Workshop) menuRow(label text.ID, note string, run func()) fyne.CanvasObject {
	return ui.NewListRow(text.Get(label), note, ui.Chevron(), func() {
		w.Host.Dialogs.AfterClosing(run)
		w.Host.Dialogs.Dismiss()
	})
}

func (w Workshop) share(level mylevels.Level) {
	code := mylevels.Code(level.Sketch)
	w.Host.Dialogs.Show(modal.Dialog{Title: text.Get("editor.share"), Width: 360, Menu: true, Body: ui.Column(0,
		w.menuRow("editor.copy-code", text.Count("editor.code-is", int64(len(code))), func() {
			fyne.CurrentApp().Clipboard().SetContent(code)
			w.Host.Dialogs.Notice(text.Get("editor.copied"), text.Get("editor.copied-says"))
		}),
		w.menuRow("editor.save-file", text.Get("editor.file-is"), func() {
			w.Host.Tell(screen.SaveFile{File: screen.File{Name: fileName(level), Data: level.Sketch.File()}, Saved: func() {}})
		}),
	)})
}

// fileName leaves out what some system takes for more than a name.
func fileName(level mylevels.Level) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|.`, r) {
			return '_'
		}
		return r
	}, level.Title()) + ".snake"
}

// paste adds the level on the clipboard, be it a code or a drawing, unless that is there already.
func (l *library) paste() {
	pasted := fyne.CurrentApp().Clipboard().Content()
	sketch, err := mylevels.Read([]byte(pasted))
	if errors.Is(err, screen.ErrOtherKind) || strings.TrimSpace(pasted) == "" {
		err = errors.New(text.Get("editor.nothing-to-paste"))
	}
	if err != nil {
		l.Host.Dialogs.Notice(text.Get("editor.paste-failed"), err.Error())
		return
	}
	level := mylevels.Find(l.Host.Records, sketch)
	mylevels.Keep(l.Host.Records, &level)
	l.showOwn()
	l.offer(level)
}
