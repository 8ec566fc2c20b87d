package shell

import (
	"context"
	"slices"

	"recess/app/internal/kit/text"
	"recess/app/internal/page/viewer"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/storage"
)

// watchStored shows the replay of a stored result, under the name that the result has now.
func (s *Shell) watchStored(result storage.Result) {
	data, _ := s.Store.Replay(result.ID)
	r, err := replay.Decode(data)
	if err != nil {
		s.host.Dialogs.Notice(text.Get("replay.unplayable"), screen.ExplainReplay(err).Error())
		return
	}
	r.Player = result.Name
	s.watch(r)
}

// watch opens the viewer over the replay's game, once the replay is known to play.
func (s *Shell) watch(r *replay.Replay) {
	game := s.Games[slices.IndexFunc(s.Games, func(g screen.Game) bool { return g.Replays.Kind == r.Kind() })]
	s.interrupt(screen.Hidden)
	s.cancelLoading()
	ctx, abort := context.WithCancel(context.Background())
	var (
		open func(*screen.Host) screen.Show
		err  error
	)
	drop := s.Clock.Work(func() { open, err = game.Replays.Load(ctx, r) }, func() {
		if err != nil {
			s.host.Dialogs.Notice(text.Get("replay.unplayable"), screen.ExplainReplay(err).Error())
			return
		}
		s.visit(game.ID, viewer.New(s.host, r, open(s.host), func() { s.show(game.ID) }))
	})
	s.cancelLoading = func() {
		abort()
		drop()
	}
}

// viewing returns the viewer, if it is the page.
func (s *Shell) viewing() (*viewer.Viewer, bool) {
	v, ok := s.page.(*viewer.Viewer)
	return v, ok
}

func (s *Shell) viewerCommands(v *viewer.Viewer) []screen.Command {
	commands := []screen.Command{
		{Label: text.Get("menu.pause"), Action: screen.Pause, Checked: !v.Playing(), Run: func() { v.SetPlaying(!v.Playing()) }},
		{Label: text.Get("replay.close"), Run: func() { s.show(s.id) }},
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

// exportCommands offers Recess's own format, and for Minesweeper those that other programs read.
func (s *Shell) exportCommands(r *replay.Replay) (commands []screen.Command) {
	extensions := []string{replay.Extension}
	if r.Kind() == replay.Mines {
		extensions = append(extensions, ".evf", ".rawvf", ".mbf")
	}
	for _, extension := range extensions {
		commands = append(commands, screen.Command{
			Label: text.Fill("replay.export", text.Values{"Extension": extension}),
			Run:   func() { s.export(r, r.Kind().String()+"-"+text.Date(s.Clock.Now())+extension) },
		})
	}
	return commands
}

func (s *Shell) export(r *replay.Replay, name string) {
	var (
		data []byte
		err  error
	)
	s.Clock.Work(func() { data, err = replay.File{Replay: r}.Export(context.Background(), name) }, func() {
		if err != nil {
			s.host.Dialogs.Notice(text.Get("file.unsaved-title"), screen.ExplainReplay(err).Error())
			return
		}
		s.saveFile(screen.File{Name: name, Data: data}, func() {})
	})
}
