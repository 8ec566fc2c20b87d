package shell

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"recess/app/internal/dialog/files"
	"recess/app/internal/dialog/importer"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/platform/wholefile"
	"recess/app/internal/screen"
	"recess/internal/progress"
)

func (s *Shell) fileMenu() []screen.Command {
	commands := []screen.Command{{Label: text.Get("menu.open"), Action: screen.OpenFile, Run: s.pickFile}}
	if v, ok := s.viewing(); ok {
		commands = append(append(commands, separator), s.exportCommands(v.Replay)...)
	} else if filer, ok := s.page.(screen.Filer); ok {
		commands = append(append(commands, separator), filer.FileCommands()...)
	}
	folders := importer.Importer{Host: s.host, Games: s.Games, Store: s.Store, Picker: s.picker()}
	return append(append(commands, separator, folders.Command()), s.backups().Commands()...)
}

func (s *Shell) picker() files.Picker {
	return files.Picker{Dialogs: s.host.Dialogs, Settings: s.host.Settings, Handset: s.host.Handset, Clock: s.Clock}
}

func (s *Shell) saveFile(file screen.File, saved func()) {
	s.picker().Target(file.Name, func(target files.Target) {
		var err error
		s.host.Dialogs.Work(modal.Work{
			Title: text.Get("file.save-title"), Says: target.Name, Writes: true,
			Run: func(ctx context.Context) { err = target.Write(wholefile.BytesUntil(ctx, file.Data)) },
			Done: func(bool) {
				if err == nil {
					saved()
					s.host.Dialogs.Notice(text.Get("file.saved-title"), target.Name)
				} else if !errors.Is(err, context.Canceled) {
					s.picker().ReportUnsaved(target.Name, err)
				}
			},
		})
	})
}

func (s *Shell) pickFile() { s.picker().Source(files.OpenRequest(), s.open) }

func (s *Shell) dropped(_ fyne.Position, items []fyne.URI) {
	if len(items) > 0 && !s.host.Dialogs.Open() {
		s.open(files.SourceAt(items[0].Path()))
	}
}

func (s *Shell) open(source files.Source) {
	const read = progress.Whole / 3
	var (
		file  files.Opened
		ready readyReplay
		err   error
	)
	s.load(source.Name, func(ctx context.Context) {
		if file, err = files.Open(progress.Part(ctx, 0, read), s.Games, source); file.Replay != nil {
			ready = s.prepareFile(progress.Part(ctx, read, progress.Whole), file)
		}
	}, func() {
		switch {
		case err != nil:
			s.host.Dialogs.Notice(text.Get("file.failure-title"), err.Error())
		case file.Replay != nil:
			s.view(ready, nil)
		default:
			s.play(file)
		}
	})
}

func (s *Shell) play(file files.Opened) {
	if file.Replay != nil {
		var ready readyReplay
		s.load(text.Get("records.loading-replay"), func(ctx context.Context) { ready = s.prepareFile(ctx, file) }, func() { s.view(ready, nil) })
	} else {
		s.hear(s.host.Request(file.Setup, screen.PracticeSlot))
	}
}
