package shell

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/dialog/files"
	"recess/app/internal/kit/text"
	"recess/app/internal/platform/wholefile"
	"recess/app/internal/screen"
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

func (s *Shell) picker() files.Picker {
	return files.Picker{Dialogs: s.host.Dialogs, Settings: s.host.Settings, Window: s.window}
}

func (s *Shell) saveFile(file screen.File, saved func()) {
	s.picker().Target(file.Name, func(target files.Target) {
		if err := target.Write(wholefile.Bytes(file.Data)); err != nil {
			s.picker().ReportUnsaved(target.Name, err)
			return
		}
		saved()
		s.host.Dialogs.Notice(text.Get("file.saved-title"), target.Name)
	})
}

func (s *Shell) pickFile() {
	s.picker().Source(files.Request{Title: "file.open-title", Confirm: "file.open"}, s.open)
}

func (s *Shell) dropped(_ fyne.Position, items []fyne.URI) {
	if len(items) > 0 && !s.host.Dialogs.Open() {
		s.open(files.SourceAt(items[0].Path()))
	}
}

func (s *Shell) open(source files.Source) {
	file, err := files.Open(s.Games, source)
	if err != nil {
		s.host.Dialogs.Notice(text.Get("file.failure-title"), err.Error())
		return
	}
	s.play(file)
}

func (s *Shell) play(file files.Opened) {
	if file.Replay != nil {
		s.watch(file.Replay)
	} else {
		s.hear(s.host.Request(file.Setup, screen.PracticeSlot))
	}
}
