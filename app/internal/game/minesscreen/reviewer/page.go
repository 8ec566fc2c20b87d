// Package reviewer is the page that goes through a game of Minesweeper: its summary, its graph, and each
// moment on the board with the proof lit.
package reviewer

import (
	"context"
	"slices"
	"sort"
	"time"

	"recess/app/internal/game/minesscreen/drill"
	"recess/app/internal/kit/input"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/solver/review"
	"recess/games/replay"
	"recess/internal/progress"
	"recess/widgets/keys"
	"recess/widgets/minefield"
)

// Room is what a review shares with the game.
type Room struct {
	Host *screen.Host
	Game screen.ID
	// Keys are the game's. Those of the field move through the review, Hint opens a lesson, and Chances shades.
	Keys          keys.Table
	Hint, Chances keys.Action
	Preferences   func() minefield.Preferences
	Sound         func(mines.Event)
	Shader        Shader
	// PlayOn starts a game from a position, which it may keep.
	PlayOn func(*mines.Game)
	Teach  func(drill.Topic)
}

// Shader works out the chances of one position at a time, off the UI thread.
type Shader interface {
	Shade(position mines.Position, show func(minefield.Chances))
	Stop()
}

// Open reviews a replay off the UI thread, and then shows the page.
func Open(room Room, r *replay.Replay) {
	var (
		found  *review.Review
		player *replay.MinesPlayer
		err    error
	)
	room.Host.Dialogs.Work(modal.Work{
		Title: text.Get("review.title"), Says: text.Get("review.working"),
		Run: func(ctx context.Context) {
			const reviewed = progress.Whole * 9 / 10
			if found, err = review.Of(progress.Part(ctx, 0, reviewed), r); err == nil {
				player, err = replay.PlayMines(progress.Part(ctx, reviewed, progress.Whole), r)
			}
		},
		Done: func(cancelled bool) {
			switch {
			case cancelled:
			case err != nil:
				room.Host.Dialogs.Notice(text.Get("replay.unplayable"), screen.ExplainReplay(err).Error())
			default:
				newPage(room, r, found, player).visit()
			}
		},
	})
}

// page is a screen.Annex.
type page struct {
	Room
	replay *replay.Replay
	review *review.Review
	player *replay.MinesPlayer
	stops  []stop
	// chosen is the stop on show, or between.
	chosen       int
	showsChances bool
	view
}

// between is chosen while the board shows a moment that is no stop.
const between = -1

func newPage(room Room, r *replay.Replay, found *review.Review, player *replay.MinesPlayer) *page {
	p := &page{Room: room, replay: r, review: found, player: player, stops: stopsOf(found), chosen: between}
	p.build()
	// A loss opens on its cause, and any other game as it ended.
	player.Seek(player.Duration())
	if found.Result == mines.Lost {
		for i, s := range p.stops {
			if s.Fatal && s.rating != minefield.SafeMove {
				p.chosen = i
			}
		}
	}
	return p
}

func (p *page) visit() {
	p.Host.Tell(screen.Visit{Game: p.Game, Annex: p})
	p.Refresh()
}

func (p *page) choose(index int) {
	p.chosen = index
	p.Sound(mines.Opened)
	p.update()
}

// chooseNext goes to the next stop in a direction from the position on show, and round at the ends.
func (p *page) chooseNext(by int) {
	next := p.chosen + by
	if p.chosen == between {
		next = sort.Search(len(p.stops), func(i int) bool { return p.stops[i].Steps >= p.player.Steps() }) + min(by, 0)
	}
	if len(p.stops) > 0 {
		p.choose((next + len(p.stops)) % len(p.stops))
	}
}

// move goes by some moves that opened cells.
func (p *page) move(by int) {
	pace, now := p.review.Pace, p.player.Steps()
	next := sort.Search(len(pace), func(i int) bool { return pace[i].Steps > now }) + by - 1
	if by < 0 {
		next = sort.Search(len(pace), func(i int) bool { return pace[i].Steps >= now }) + by
	}
	if len(pace) > 0 {
		p.player.SeekSteps(pace[min(max(next, 0), len(pace)-1)].Steps)
		p.wander()
	}
}

// seek goes to a time on the game's timer.
func (p *page) seek(to time.Duration) {
	if p.player.Seek(p.review.Start + to); len(p.review.Pace) > 0 && p.player.Steps() < p.review.Pace[0].Steps {
		p.player.SeekSteps(p.review.Pace[0].Steps)
	}
	p.wander()
}

func (p *page) wander() {
	wasAtStop := p.chosen != between
	if p.chosen = between; wasAtStop {
		p.update()
	} else {
		p.showBoard()
	}
}

func (p *page) update() {
	p.showBoard()
	p.showStops()
	p.Host.Tell(screen.MenuChanged{})
}

func (p *page) showBoard() {
	var (
		marks   minefield.Advice
		chances minefield.Chances
		at      time.Duration
	)
	shading := p.showsChances
	if p.rated = nil; p.chosen != between {
		s := p.stops[p.chosen]
		p.player.SeekBefore(s.Steps)
		marks, p.rated, chances = s.marks(p.player.Game().Position()), s.rated(), s.guessed
		shading, at = shading != s.weighsChances(), s.when()
	} else {
		at = p.player.Game().Elapsed(p.player.Clock())
		if p.player.Done() {
			p.rated = overview(p.stops)
		}
	}
	p.field.Follow()
	p.field.SetAdvice(marks)
	p.field.SetRated(p.rated...)
	p.field.SetChances(chances)
	p.graph.set(at, p.chosen)
	p.Shader.Stop()
	if game := p.player.Game(); shading && game.Status() != mines.Ready && game.Status() != mines.Won {
		p.Shader.Shade(game.Position(), p.shade)
	}
}

// shade leaves out the certain mines unless the player asked for the chances, since they would drown the rest.
func (p *page) shade(chances minefield.Chances) {
	p.field.SetChances(func(c mines.Cell) (float64, bool) {
		chance, covered := chances(c)
		return chance, covered && (chance < 1 || p.showsChances)
	})
}

// playOn starts from the position on show. Where the game is over, that is the one before its last move.
func (p *page) playOn() {
	for p.player.Game().Status().Over() && p.player.Steps() > 0 {
		p.player.StepBack()
	}
	p.showBoard()
	p.PlayOn(p.player.Game().Clone())
}

func (p *page) topic() (drill.Topic, bool) {
	if p.chosen == between {
		return 0, false
	}
	return p.stops[p.chosen].topic()
}

func (p *page) teach() {
	if topic, missed := p.topic(); missed {
		p.Teach(topic)
	}
}

func (p *page) shading() bool {
	return p.showsChances != (p.chosen != between && p.stops[p.chosen].weighsChances())
}

func (p *page) toggleChances() {
	p.showsChances = !p.showsChances
	p.update()
}

func (*page) Title() text.ID           { return "review.window" }
func (*page) Back() bool               { return false }
func (p *page) leave()                 { p.Host.Tell(screen.Return{}) }
func (p *page) Close()                 { p.Shader.Stop() }
func (p *page) Interrupt(screen.Cause) { p.field.ReleaseButtons() }

func (p *page) Refresh() {
	p.fitField()
	p.showWords()
	p.update()
}

func (p *page) Commands() []screen.Command {
	var commands []screen.Command
	if len(p.stops) > 0 {
		commands = []screen.Command{
			{Label: text.Get("review.next-item"), Run: func() { p.chooseNext(1) }},
			{Label: text.Get("review.previous-item"), Run: func() { p.chooseNext(-1) }},
		}
	}
	return append(commands,
		screen.Command{Kind: screen.OnOff, Label: text.Get("mines.chances"), Action: p.Chances, Checked: p.shading(), Run: p.toggleChances},
		screen.Command{},
		screen.Command{Label: text.Get("review.play-on"), Run: p.playOn},
		screen.Command{Label: text.Get("replay.watch"), Run: func() { p.Host.Tell(screen.Watch{Replay: p.replay}) }},
		screen.Command{Label: text.Get("review.close"), Run: p.leave},
	)
}

func (p *page) Keys() keys.Table { return p.Room.Keys }

// leap is how many moves a leap of the cursor stands for.
const leap = 10

var (
	stopSteps = map[keys.Action]int{minefield.CursorUp: -1, minefield.CursorDown: 1, minefield.Reveal: 1}
	moveSteps = map[keys.Action]int{
		minefield.CursorLeft: -1, minefield.CursorRight: 1, minefield.LeapUp: -leap, minefield.LeapDown: leap,
		minefield.LeapLeft: -replay.MaxSteps, minefield.LeapRight: replay.MaxSteps,
	}
)

func (p *page) Act(event input.Event) bool {
	switch action := event.Action; {
	case !event.Steps():
	case stopSteps[action] != 0:
		p.chooseNext(stopSteps[action])
	case moveSteps[action] != 0:
		p.move(moveSteps[action])
	case event.Is(minefield.Mark):
		p.playOn()
	case event.Is(p.Hint):
		p.teach()
	case slices.Contains([]keys.Action{minefield.ZoomIn, minefield.ZoomOut, minefield.ZoomFit}, action):
		p.field.Press(action)
	}
	return true
}
