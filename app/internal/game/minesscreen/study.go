package minesscreen

import (
	"errors"
	"slices"
	"strings"

	"recess/app/internal/game/minesscreen/advice"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/mines/solver"
	"recess/widgets/minefield"
)

// study is the page on which a position is drawn or pasted, and analysed. It implements screen.Annex.
type study struct {
	host *screen.Host
	drawing
	// brush is the tile that a click paints.
	brush mines.Tile
	// typing is whether the cursor was last used, so that a digit paints there.
	typing  bool
	analyst analyst
	field   *minefield.Field
	studyPage
}

// drawing is a position that can change. It is also the screen.Setup that opens the study.
type drawing struct {
	level mines.Level
	tiles []mines.Tile
	// assumed is whether nobody has said how many mines there are.
	assumed bool
}

func (drawing) Game() screen.ID { return gameID }

func blankDrawing(level mines.Level) drawing {
	return drawing{level: level, tiles: slices.Repeat([]mines.Tile{mines.Covered}, level.Columns*level.Rows)}
}

func drawingOf(position mines.Position) drawing {
	d := blankDrawing(position.Level())
	for i := range d.tiles {
		d.tiles[i] = position.Tile(mines.Cell{Column: i % d.level.Columns, Row: i / d.level.Columns})
	}
	return d
}

func (d drawing) position() mines.Position {
	position, err := mines.NewPosition(d.level, d.tiles)
	if err != nil {
		panic(err) // a drawing is made only from a position or a level
	}
	return position
}

func (d drawing) blank() bool {
	return !slices.ContainsFunc(d.tiles, func(t mines.Tile) bool { return t < mines.Covered })
}

// resized keeps what lies at the top left.
func (d drawing) resized(level mines.Level) drawing {
	next := blankDrawing(level)
	for row := range min(level.Rows, d.level.Rows) {
		copy(next.tiles[row*level.Columns:][:level.Columns], d.tiles[row*d.level.Columns:][:d.level.Columns])
	}
	return next
}

// openStudy brings back the last drawing, unless a finished game offers its position. One in play is not for the solver.
func (s *minesScreen) openStudy() {
	switch {
	case s.game.Status() == mines.Lost && (s.study == nil || s.studied != s.game):
		s.studied = s.game
		s.studyOn(drawingOf(s.game.Position()))
	case s.study == nil:
		s.studyOn(blankDrawing(s.variant.Level))
	default:
		s.studyOn(s.study.drawing)
	}
}

func (s *minesScreen) studyOn(d drawing) {
	st := &study{host: s.host, drawing: d, brush: 1, analyst: analyst{clock: s.host.Clock}}
	st.field = minefield.NewForPosition(d.position(), s.host.Clock, st.pick)
	st.build()
	st.Refresh()
	s.study = st
	s.host.Tell(screen.Visit{Game: gameID, Annex: st})
}

func (st *study) pick(c mines.Cell, flag bool) {
	tile, next := &st.tiles[c.Row*st.level.Columns+c.Column], st.brush
	if flag && *tile == mines.Covered {
		next = mines.Flag
	} else if flag {
		next = mines.Covered
	}
	if st.typing = false; *tile == next {
		return
	}
	*tile = next
	if sounds.Get(st.host.Settings) {
		st.host.Sound.Mines(mines.Marked)
	}
	st.analyse(false)
}

// replace shows another drawing, in a window that fits it.
func (st *study) replace(d drawing) {
	before := st.level
	st.drawing = d
	st.field.SetChances(nil)
	if st.Refresh(); d.level.Columns != before.Columns || d.level.Rows != before.Rows {
		st.host.Tell(screen.Visit{Game: gameID, Annex: st})
		st.analyse(false)
	}
}

func (st *study) analyse(hinting bool) {
	position := st.position()
	st.analyst.cancel()
	st.field.SetPosition(position)
	st.field.SetAdvice(minefield.Advice{})
	if st.blank() {
		st.field.SetChances(nil)
		st.say(text.Get("study.prompt"))
		return
	}
	st.analyst.askOfAny(position, func(analysis *solver.Analysis) func() {
		route := []solver.Hint{{}}
		if hinting {
			route = analysis.Route()
		}
		return func() {
			st.field.SetChances(analysis.Chance)
			if words := advice.Line(route, position, analysis.Exact()); hinting && words != "" {
				st.field.SetAdvice(advice.Marks(route, position))
				st.say(words)
			} else {
				st.say(st.chancesLine(analysis.Exact()))
			}
		}
	}, st.contradicted)
}

func (st *study) chancesLine(exact bool) string {
	words := text.Get("study.chances")
	if !exact {
		words = chancesLine(exact)
	}
	if st.assumed {
		return text.Fill("study.assumed", text.Values{"Says": words, "Mines": text.Count("unit.mines", int64(st.level.Mines))})
	}
	return words
}

func (st *study) contradicted(fault *solver.ContradictionError) {
	st.field.SetChances(nil)
	if fault.Cause != solver.WrongTotal {
		st.field.SetAdvice(minefield.Advice{Numbers: []mines.Cell{fault.Cell}})
		words := map[solver.Contradiction]text.ID{solver.NumberTooLarge: "study.too-large", solver.NumbersDisagree: "study.disagree"}[fault.Cause]
		st.say(text.Fill(words, text.Values{"Row": text.Number(fault.Cell.Row + 1), "Column": text.Number(fault.Cell.Column + 1)}))
		return
	}
	if nearest := min(max(fault.Total, fault.Fewest), fault.Most); st.assumed && nearest != fault.Total && nearest >= 0 {
		st.level.Mines = nearest
		st.Refresh()
		return
	}
	st.say(text.Fill("study.wrong-total", text.Values{
		"Mines": text.Count("unit.mines", int64(fault.Total)), "Least": text.Number(fault.Fewest), "Most": text.Number(fault.Most),
	}))
}

func (st *study) paste() {
	d, err := readDrawing(clipboard().Content())
	if errors.Is(err, screen.ErrOtherKind) {
		err = errors.New(text.Get("study.no-position"))
	}
	if err != nil {
		st.host.Dialogs.Notice(text.Get("study.paste-failed"), err.Error())
		return
	}
	st.replace(d)
}

// copy heads the position with its count of mines, which paste reads back.
func (st *study) copy() {
	var rows strings.Builder
	_ = formats.WritePosition(&rows, st.position()) // a builder takes everything
	clipboard().SetContent(text.Fill("study.heading", text.Values{"Mines": text.Number(st.level.Mines)}) + "\n" + rows.String())
	st.say(text.Get("study.copied"))
}
