package shell

import (
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"recess/app/internal/files"
	"recess/app/internal/screen"
	"recess/app/internal/text"
	"recess/app/internal/ui"
)

func (s *Shell) fileMenu() []screen.Command {
	commands := []screen.Command{{Label: text.Get("menu.open"), Action: screen.OpenFile, Run: s.pickFile}}
	if v, ok := s.viewing(); ok {
		commands = append(append(commands, separator), s.exportCommands(v.Replay)...)
	} else if filer, ok := s.page.(screen.Filer); ok {
		commands = append(append(commands, separator), filer.FileCommands()...)
	}
	return append(append(commands, separator), s.backupCommands()...)
}

func (s *Shell) saveFile(file screen.File) {
	s.pickTarget(file.Name, func(target files.Target) {
		err := target.Write(func(w io.Writer) error {
			_, err := w.Write(file.Data)
			return err
		})
		if err != nil {
			files.ReportUnsaved(s.host.Dialogs, target.Name, err)
		}
	})
}

func (s *Shell) pickFile() {
	if !ui.OnPhone() {
		files.Pick(s.host.Dialogs, s.host.Settings, files.Request{Title: "file.open-title", Confirm: "file.open"}, s.openPath)
		return
	}
	s.interrupt()
	dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			s.play(files.Opened{}, err)
		} else if file != nil {
			s.play(files.Read(s.Games, file.URI().Name(), file))
			_ = file.Close() // it was only read
		}
	}, s.window)
}

func (s *Shell) dropped(_ fyne.Position, items []fyne.URI) {
	if len(items) > 0 && !s.host.Dialogs.Open() {
		s.openPath(items[0].Path())
	}
}

func (s *Shell) openPath(path string) { s.play(files.Open(s.Games, path)) }

func (s *Shell) play(file files.Opened, err error) {
	if err != nil {
		s.host.Dialogs.Notice(text.Get("file.failure-title"), err.Error())
		return
	}
	if file.Replay != nil {
		s.watch(file.Replay)
	} else {
		s.playOn(file.Game, file.Play)
	}
}
