package files

import (
	"cmp"
	"io"
	"os"
	"path/filepath"

	"recess/app/internal/dialogs"
	"recess/app/internal/prefs"
	"recess/app/internal/text"
	"recess/app/internal/ui"
)

// PickTarget asks where a file should go, and before it replaces another.
func PickTarget(stack *dialogs.Stack, settings prefs.Store, name string, picked func(Target)) {
	Pick(stack, settings, Request{Title: "file.save-title", Confirm: "button.save", Name: name}, func(path string) {
		write := func() {
			picked(Target{Name: filepath.Base(path), Write: func(fill func(io.Writer) error) error { return writeWhole(path, fill) }})
		}
		if _, err := os.Lstat(path); err != nil {
			write()
			return
		}
		stack.Show(dialogs.Dialog{
			Title: text.Get("file.replace-title"), Width: 320, Confirm: "file.replace", Dismiss: "button.cancel",
			Body: ui.Paragraph(text.Fill("file.replace-question", text.Values{"Name": filepath.Base(path)})),
			OnConfirm: func() bool {
				stack.AfterClosing(write)
				return true
			},
		})
	})
}

// ReportUnsaved tells the player why a file was not written.
func ReportUnsaved(stack *dialogs.Stack, name string, err error) {
	stack.Notice(text.Get("file.unsaved-title"), failure(name, err).Error())
}

// writeWhole leaves an earlier file as it was unless the new one is complete.
func writeWhole(path string, fill func(io.Writer) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".recess-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }() // gone already if all went well
	if err := cmp.Or(fill(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
