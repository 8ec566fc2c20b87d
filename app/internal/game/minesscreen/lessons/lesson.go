package lessons

import (
	"time"

	"recess/app/internal/game/minesscreen/advice"
	"recess/app/internal/game/minesscreen/drill"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/replay"
	"recess/widgets/minefield"
)

const (
	drillLength = 5
	// missCost is more than a second look takes, so that clicking blindly never pays.
	missCost = 5 * time.Second
	// A right answer stays on the board for so long before the next position comes.
	drillPause, practicePause = 250 * time.Millisecond, 900 * time.Millisecond
)

// part is how far a lesson has come.
type part uint8

const (
	example part = iota
	practice
	timed
)

// lesson is the state of the lesson on show.
type lesson struct {
	topic  drill.Topic
	part   part
	puzzle drill.Puzzle
	// game is nil until the first puzzle has come.
	game *mines.Game
	// solved counts the right answers of this part, and spent is a drill's time before this position.
	solved int
	spent  time.Duration
	// shown is whether the answer is on the board, so that the position counts for nothing.
	shown bool
	// answered lasts from a right answer to the next position.
	answered bool
	// missed is the verdict on the last answer to this position, and Right if there was none.
	missed   drill.Verdict
	missedAt mines.Cell
}

func (l *lesson) drillDone() bool { return l.part == timed && l.solved == drillLength }

func (p *page) begin(topic drill.Topic) { p.start(topic, example) }
func (p *page) startPractice()          { p.start(p.topic, practice) }
func (p *page) startDrill()             { p.start(p.topic, timed) }

func (p *page) start(topic drill.Topic, from part) {
	p.lesson = lesson{topic: topic, part: from}
	p.setPanel(nil)
	p.nextPuzzle()
}

func (p *page) nextPuzzle() {
	p.cancelPause()
	p.supply.next(p.topic, func(puzzle drill.Puzzle) {
		p.puzzle, p.shown, p.missed = puzzle, p.part == example, drill.Right
		p.setUp()
	})
}

// setUp puts the puzzle on the board as it was made.
func (p *page) setUp() {
	recorder, err := replay.RecordMines(p.puzzle.Game(p.spent))
	if err != nil {
		panic(err) // a puzzle's game holds no button and waits for nothing
	}
	p.game, p.answered = recorder.Game(), false
	p.showGame(recorder)
	p.showSolution(p.shown)
	p.update()
}

func (p *page) showSolution(shown bool) {
	var (
		chances minefield.Chances
		marks   minefield.Advice
		rated   []minefield.Rated
	)
	switch puzzle := p.puzzle; {
	case !shown:
	case p.topic == drill.Guessing:
		// A star leaves the cell's risk in sight.
		for _, c := range puzzle.Solution()[0].Cells {
			rated = append(rated, minefield.Rated{Cell: c, Rating: minefield.BestGuess})
		}
		chances = func(c mines.Cell) (float64, bool) {
			chance, covered := puzzle.Chance(c)
			return chance, covered && chance < 1
		}
	default:
		marks = advice.Marks(puzzle.Solution(), puzzle.Position())
	}
	if rating := p.missRating(); shown && rating != 0 {
		rated = append(rated, minefield.Rated{Cell: p.missedAt, Rating: rating})
	}
	p.field.SetChances(chances)
	p.field.SetAdvice(marks)
	p.field.SetRated(rated...)
}

// missRating is the review's badge for the last answer, or 0 if that took no risk.
func (l *lesson) missRating() minefield.Rating {
	switch {
	case l.missed == drill.Mined:
		return minefield.Blunder
	case l.missed != drill.Risky:
		return 0
	case l.topic == drill.Guessing:
		return minefield.RiskyGuess
	default:
		return minefield.NeedlessGuess
	}
}

// showMe gives the answer away, which in a drill is a miss.
func (p *page) showMe() {
	if p.game != nil && !p.shown && !p.answered && p.panel == nil {
		p.giveAway(drill.Right)
	}
}

func (p *page) giveAway(missed drill.Verdict) {
	if p.part == timed {
		p.spent = p.field.Elapsed() + missCost
	}
	p.shown, p.missed, p.missedAt = true, missed, p.field.LastCell()
	p.setUp()
}

func (p *page) onEvent(event mines.Event) {
	switch {
	case p.answered || p.game == nil:
	case event == mines.Marked:
		p.play(event)
	default:
		if verdict := p.puzzle.Judge(p.game, p.field.LastCell()); verdict == drill.Right {
			p.accept()
		} else {
			p.play(mines.Exploded)
			p.giveAway(verdict)
		}
	}
}

func (p *page) accept() {
	p.answered = true
	p.showSolution(false)
	if !p.shown {
		p.solved++
	}
	pause := practicePause
	if p.part == timed {
		p.spent, pause = p.field.Elapsed(), drillPause
	}
	if p.drillDone() {
		p.finishDrill()
		return
	}
	p.play(mines.Opened)
	p.update()
	p.cancelPause = p.Host.Clock.After(pause, func() {
		p.part = max(p.part, practice)
		p.nextPuzzle()
	})
}

func (p *page) finishDrill() {
	p.play(mines.Cleared)
	taken := p.spent
	before, _ := p.best(p.topic)
	p.keepTime(p.topic, taken)
	p.Host.Input.Surprise()
	p.setPanel(func() ui.Panel { return p.resultPanel(taken, before) })
}

func (p *page) play(event mines.Event) {
	if p.Sounds.Get(p.Host.Settings) {
		p.Host.Sound.Mines(event)
	}
}

func (l *lesson) status() string {
	count := text.Values{"Solved": text.Number(l.solved), "Of": text.Number(drillLength)}
	return text.Fill([...]text.ID{example: "lessons.example", practice: "lessons.practice", timed: "lessons.drill"}[l.part], count)
}

var misses = map[drill.Verdict]text.ID{
	drill.Unchorded: "lessons.unchorded", drill.Risky: "lessons.risky", drill.Mined: "lessons.mined",
}

// words are what the lesson says beside the board.
func (l *lesson) words() string {
	switch {
	case l.answered && l.part != timed:
		return text.Get("lessons.right")
	case l.part == example:
		return text.Get(course[l.topic].teaching)
	case !l.shown:
		return task(l.topic)
	}
	miss, why := misses[l.missed], advice.Line(l.puzzle.Solution(), l.puzzle.Position(), true)
	if l.topic == drill.Chording {
		why = text.Get("lessons.how-to-chord")
	} else if l.topic == drill.Guessing && l.missed == drill.Risky {
		miss = "lessons.not-safest"
	}
	if miss == "" {
		return why
	}
	return text.Get(miss) + "\n\n" + why
}

// actions are what can be done in this part, by a button or from the menu.
func (p *page) actions() []screen.Command {
	all := screen.Command{Label: text.Get("lessons.all"), Run: p.showCourse}
	showMe := screen.Command{Label: text.Get("lessons.show-me"), Action: p.Hint.Action, Run: p.showMe}
	startDrill := screen.Command{Label: text.Get("lessons.start-drill"), Action: screen.New, Run: p.startDrill}
	switch p.part {
	case example:
		return []screen.Command{all, {Label: text.Get("shared.practise"), Run: p.startPractice}, startDrill}
	case timed:
		startDrill.Label = text.Get("shared.restart")
	default:
	}
	return []screen.Command{all, showMe, startDrill}
}
