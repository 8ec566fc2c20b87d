package shell

import (
	"cmp"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"recess/app/internal/backup"
	"recess/app/internal/files"
	"recess/app/internal/screen"
	"recess/app/internal/statistics"
	"recess/app/internal/text"
	"recess/app/internal/ui"
)

func (s *Shell) statisticsCommand() screen.Command {
	return screen.Command{Label: text.Get("menu.statistics"), Action: screen.Statistics, Run: func() {
		if historian, ok := s.page.(screen.Historian); ok {
			store := watchedStore{Store: s.Store, used: s.reportTroublesSoon}
			statistics.Show(s.host, store, historian.Histories(store.PlayedBoards(string(s.id))))
			s.reportTroublesSoon()
		}
	}}
}

func (s *Shell) backupCommands() []screen.Command {
	return backup.Menu{
		Host: s.host, Store: s.Store, PickTarget: s.pickTarget, PickSource: s.pickSource, Finished: s.reportTroublesSoon,
	}.Commands()
}

// pickTarget uses the system's own picker on a phone, where a file is a stream with no path.
func (s *Shell) pickTarget(name string, picked func(files.Target)) {
	if !ui.OnPhone() {
		files.PickTarget(s.host.Dialogs, s.host.Settings, name, picked)
		return
	}
	s.interrupt()
	picker := dialog.NewFileSave(func(stream fyne.URIWriteCloser, err error) {
		if err != nil {
			files.ReportUnsaved(s.host.Dialogs, name, err)
		} else if stream != nil {
			picked(files.Target{Name: stream.URI().Name(), Write: func(fill func(io.Writer) error) error {
				return cmp.Or(fill(stream), stream.Close())
			}})
		}
	}, s.window)
	picker.SetFileName(name)
	picker.Show()
}

func (s *Shell) pickSource(request files.Request, picked func(files.Source)) {
	if !ui.OnPhone() {
		files.Pick(s.host.Dialogs, s.host.Settings, request, func(path string) { picked(files.SourceAt(path)) })
		return
	}
	s.interrupt()
	dialog.ShowFileOpen(func(stream fyne.URIReadCloser, err error) {
		if err != nil {
			s.host.Dialogs.Notice(text.Get("file.failure-title"), err.Error())
		} else if stream != nil {
			picked(files.Source{Name: stream.URI().Name(), Read: func(use func(io.Reader) error) error {
				defer func() { _ = stream.Close() }() // it was only read
				return use(stream)
			}})
		}
	}, s.window)
}
