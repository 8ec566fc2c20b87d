package shell

import (
	"context"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/page/viewer"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/storage"
)

// watchStored shows the replay of a stored result. back follows the viewer's closing.
func (s *Shell) watchStored(result storage.Result, back func()) {
	s.cancelLoading()
	s.cancelLoading = s.host.Heroes.LoadReplay(result, func(r *replay.Replay, err error) {
		if err != nil {
			s.host.Dialogs.Notice(text.Get("replay.unplayable"), screen.ExplainReplay(err).Error())
			return
		}
		s.watch(r, back)
	})
}

// watch opens the viewer over the replay's game, once the replay is known to play. back may be nil.
func (s *Shell) watch(r *replay.Replay, back func()) {
	var ready readyReplay
	s.load(text.Get("records.loading-replay"), func(ctx context.Context) { ready = s.prepare(ctx, r) }, func() { s.view(ready, back) })
}

// load does work that leads to another page, and is dropped if the player goes elsewhere first.
func (s *Shell) load(says string, work func(context.Context), done func()) {
	s.interrupt(screen.Hidden)
	s.cancelLoading()
	s.cancelLoading = s.host.Dialogs.Work(modal.Work{Title: text.Get("records.loading"), Says: says, Run: work, Done: func(cancelled bool) {
		if !cancelled {
			done()
		}
		s.attend()
	}})
}

// readyReplay is one that has been played through once.
type readyReplay struct {
	replay *replay.Replay
	folder viewer.Folder
	game   screen.ID
	open   func(*screen.Host) screen.Show
	err    error
}

// prepare runs off the UI thread.
func (s *Shell) prepare(ctx context.Context, r *replay.Replay) readyReplay {
	game := screen.GameOf(s.Games, r)
	open, err := game.Replays.Load(ctx, r)
	return readyReplay{replay: r, game: game.ID, open: open, err: err}
}

func (s *Shell) view(ready readyReplay, back func()) {
	if ready.err != nil {
		s.host.Dialogs.Notice(text.Get("replay.unplayable"), screen.ExplainReplay(ready.err).Error())
		return
	}
	v := viewer.New(s.host, ready.replay, ready.open(s.host), s.leaveAnnex)
	v.SetFolder(ready.folder)
	s.visit(ready.game, v)
	s.afterAnnex = back
}

// viewing returns the viewer, if it is the page.
func (s *Shell) viewing() (*viewer.Viewer, bool) {
	v, ok := s.page.(*viewer.Viewer)
	return v, ok
}

func (s *Shell) viewerCommands(v *viewer.Viewer) []screen.Command {
	commands := []screen.Command{
		{Label: text.Get("menu.pause"), Action: screen.Pause, Checked: !v.Playing(), Run: func() { v.SetPlaying(!v.Playing()) }},
		{Label: text.Get("replay.close"), Run: s.leaveAnnex},
	}
	for _, command := range v.Commands() {
		run := command.Run
		command.Run = func() {
			run()
			v.Refresh()
		}
		commands = append(commands, command)
	}
	return commands
}

// exportCommands offers every format that can hold the replay, or its board.
func (s *Shell) exportCommands(r *replay.Replay) (commands []screen.Command) {
	name := screen.GameOf(s.Games, r).Replays.Game.Name
	for _, format := range replay.Formats() {
		if extension := format.Extensions()[0]; format.Writes(r.Kind()) {
			commands = append(commands, screen.Command{
				Label: text.Fill("replay.export", text.Values{"Extension": extension}),
				Run:   func() { s.export(r, name+"-"+text.Date(s.Clock.Now())+extension) },
			})
		}
	}
	return commands
}

func (s *Shell) export(r *replay.Replay, name string) {
	var (
		data []byte
		err  error
	)
	s.host.Dialogs.Work(modal.Work{
		Title: text.Get("file.save-title"), Says: name,
		Run: func(ctx context.Context) { data, err = replay.File{Replay: r}.Export(ctx, name) },
		Done: func(cancelled bool) {
			switch {
			case cancelled:
			case err != nil:
				s.host.Dialogs.Notice(text.Get("file.unsaved-title"), screen.ExplainReplay(err).Error())
			default:
				s.saveFile(screen.File{Name: name, Data: data}, func() {})
			}
		},
	})
}
