package files

import (
	"cmp"
	"io"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/handset"
	"recess/widgets/clock"
)

// Picker asks for files in the device's way. A phone has its own picker, where a file is a stream with no path.
type Picker struct {
	Dialogs  *modal.Stack
	Settings prefs.Store
	Handset  *handset.Handset
	Clock    clock.Clock
}

// Request says what a file is picked for.
type Request struct {
	Title, Confirm text.ID
	// Note, if set, is small print.
	Note string
}

// Source asks for a file to read.
func (p Picker) Source(request Request, picked func(Source)) {
	if !ui.OnPhone() {
		p.browse(request, fileToRead, "", func(path string, _ bool) { picked(SourceAt(path)) })
		return
	}
	p.Dialogs.OnOpen()
	p.Handset.PickToRead(func(name string, stream io.ReadCloser, err error) {
		if err != nil {
			p.Dialogs.Notice(text.Get("file.failure-title"), err.Error())
		} else {
			picked(Source{Name: name, Read: func(use func(io.Reader) error) error {
				defer func() { _ = stream.Close() }() // it was only read
				return use(stream)
			}})
		}
	})
}

// Target asks where a file should go, and before it replaces another.
func (p Picker) Target(name string, picked func(Target)) {
	if !ui.OnPhone() {
		p.browse(Request{Title: "file.save-title", Confirm: "button.save"}, fileToWrite, name, func(path string, exists bool) {
			if !exists {
				picked(targetAt(path))
				return
			}
			says := text.Fill("file.replace-question", text.Values{"Name": filepath.Base(path)})
			p.Dialogs.Ask(modal.Question{Title: "file.replace-title", Says: says, Yes: "file.replace", Grave: true}, func() { picked(targetAt(path)) })
		})
		return
	}
	p.Dialogs.OnOpen()
	p.Handset.PickToWrite(name, func(name string, stream fyne.URIWriteCloser, err error) {
		if err != nil {
			p.ReportUnsaved(name, err)
		} else {
			picked(Target{Name: name, Write: func(fill func(io.Writer) error) error {
				err := cmp.Or(fill(stream), stream.Close())
				if err != nil {
					_ = storage.Delete(stream.URI()) // a part is of no use, though not every provider lets it go
				}
				return err
			}})
		}
	})
}

// ReportUnsaved tells the player why a file was not written.
func (p Picker) ReportUnsaved(name string, err error) {
	p.Dialogs.Notice(text.Get("file.unsaved-title"), Explain(name, err).Error())
}

// Folder asks for a folder to read. It is not for phones.
func (p Picker) Folder(request Request, picked func(path string)) {
	p.browse(request, folderToRead, "", func(path string, _ bool) { picked(path) })
}
