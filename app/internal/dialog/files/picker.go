package files

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
)

// Picker asks for files in the device's way. A phone has its own picker, where a file is a stream with no path.
type Picker struct {
	Dialogs  *modal.Stack
	Settings prefs.Store
	Window   fyne.Window
}

// Request says what a file is picked for.
type Request struct {
	Title, Confirm text.ID
}

// Source asks for a file to read.
func (p Picker) Source(request Request, picked func(Source)) {
	if !ui.OnPhone() {
		p.browse(request, "", lacksFile, func(path string) { picked(SourceAt(path)) })
		return
	}
	p.Dialogs.OnOpen()
	dialog.ShowFileOpen(func(stream fyne.URIReadCloser, err error) {
		if err != nil {
			p.Dialogs.Notice(text.Get("file.failure-title"), err.Error())
		} else if stream != nil {
			picked(Source{Name: stream.URI().Name(), Read: func(use func(io.Reader) error) error {
				defer func() { _ = stream.Close() }() // it was only read
				return use(stream)
			}})
		}
	}, p.Window)
}

// Target asks where a file should go, and before it replaces another.
func (p Picker) Target(name string, picked func(Target)) {
	if !ui.OnPhone() {
		p.browse(Request{Title: "file.save-title", Confirm: "button.save"}, name, lacksFolder, func(path string) {
			p.askToReplace(path, func() { picked(targetAt(path)) })
		})
		return
	}
	p.Dialogs.OnOpen()
	picker := dialog.NewFileSave(func(stream fyne.URIWriteCloser, err error) {
		if err != nil {
			p.ReportUnsaved(name, err)
		} else if stream != nil {
			picked(Target{Name: stream.URI().Name(), Write: func(fill func(io.Writer) error) error {
				return cmp.Or(fill(stream), stream.Close())
			}})
		}
	}, p.Window)
	picker.SetFileName(name)
	picker.Show()
}

// ReportUnsaved tells the player why a file was not written.
func (p Picker) ReportUnsaved(name string, err error) {
	p.Dialogs.Notice(text.Get("file.unsaved-title"), Explain(name, err).Error())
}

func (p Picker) askToReplace(path string, write func()) {
	if _, err := os.Lstat(path); err != nil {
		write()
		return
	}
	question := text.Fill("file.replace-question", text.Values{"Name": filepath.Base(path)})
	p.Dialogs.Ask(modal.Question{Title: "file.replace-title", Says: question, Yes: "file.replace"}, write)
}

func lacksFile(path string) (says text.ID, lacks bool) {
	_, err := os.Stat(path)
	return "file.missing", errors.Is(err, fs.ErrNotExist)
}

func lacksFolder(path string) (says text.ID, lacks bool) {
	_, lacks = lacksFile(filepath.Dir(path))
	return "file.missing-folder", lacks
}
