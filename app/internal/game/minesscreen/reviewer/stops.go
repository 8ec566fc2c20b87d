package reviewer

import (
	"slices"
	"strconv"
	"time"

	"recess/app/internal/game/minesscreen/advice"
	"recess/app/internal/game/minesscreen/drill"
	"recess/app/internal/kit/text"
	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/games/mines/solver/review"
	"recess/widgets/minefield"
)

// stop is one thing that the review shows and explains. A moment is one stop, and a loss two: the cell that
// was clicked, and then the nearest safe one. So the board never lights two proofs at once.
type stop struct {
	*review.Moment
	rating minefield.Rating
	// route is the proof that is lit, or the best guess. It may be nil.
	route []solver.Hint
}

func stopsOf(r *review.Review) (stops []stop) {
	for i := range r.Moments {
		m := &r.Moments[i]
		s := stop{Moment: m, rating: rate(m), route: m.Instead}
		lostNeedlessly := m.Fatal && m.Kind == review.NeedlessGuess
		if m.Proof != nil || lostNeedlessly {
			s.route = m.Proof
		}
		if stops = append(stops, s); lostNeedlessly {
			stops = append(stops, stop{Moment: m, rating: minefield.SafeMove, route: m.Instead})
		}
	}
	return stops
}

func rate(m *review.Moment) minefield.Rating {
	switch {
	case m.Kind == review.Hesitation:
		return minefield.SlowMove
	case m.Kind == review.WrongFlag:
		return minefield.MisplacedFlag
	case m.Risk == 1, m.Fatal && m.Kind == review.NeedlessGuess:
		return minefield.Blunder
	case m.Kind == review.NeedlessGuess:
		return minefield.NeedlessGuess
	case m.Fatal:
		return minefield.UnluckyGuess
	case m.Spared || !riskier(m):
		return minefield.BestGuess
	default:
		return minefield.RiskyGuess
	}
}

// riskier reports whether a forced guess shows a higher risk than the best one.
func riskier(m *review.Moment) bool {
	return minefield.Percent(m.Risk) > minefield.Percent(m.Instead[0].Chance)
}

// when is where the stop lies on the graph.
func (s stop) when() time.Duration { return s.At - s.Wait/2 }

func (s stop) last() solver.Hint {
	if len(s.route) == 0 {
		return solver.Hint{}
	}
	return s.route[len(s.route)-1]
}

var titles = map[minefield.Rating]text.ID{
	minefield.BestGuess: "review.best-guess", minefield.RiskyGuess: "review.risky-guess", minefield.UnluckyGuess: "review.unlucky-guess",
	minefield.NeedlessGuess: "review.needless-guess", minefield.Blunder: "review.fatal-guess", minefield.MisplacedFlag: "review.wrong-flag",
	minefield.SlowMove: "review.hesitation", minefield.SafeMove: "review.safe-cell",
}

func (s stop) title() string {
	if s.rating == minefield.Blunder && s.Proof != nil {
		return text.Get("review.certain-mine")
	}
	return text.Get(titles[s.rating])
}

// measure is the stop's one figure.
func (s stop) measure() string {
	switch s.rating {
	case minefield.SlowMove:
		return text.Fill("unit.seconds", text.Values{"Seconds": strconv.FormatFloat(s.Wait.Seconds(), 'f', 1, 64)})
	case minefield.MisplacedFlag, minefield.SafeMove:
		return ""
	default:
		return text.Fill("review.risk", text.Values{"Percent": advice.Percent(s.Risk)})
	}
}

// words explain the stop in its position.
func (s stop) words(position mines.Position) string {
	values := text.Values{"Percent": advice.Percent(s.Risk), "Best": advice.Percent(s.last().Chance), "Time": s.measure()}
	var sentences []string
	for _, id := range s.sentences() {
		sentences = append(sentences, text.Fill(id, values))
	}
	words := join(sentences)
	if s.route != nil && s.last().Kind != solver.Guess {
		words += "\n" + advice.Line(s.route, position, !s.Estimated)
	}
	return words
}

// join leaves it to the language whether a space parts two sentences.
func join(sentences []string) (joined string) {
	for i, sentence := range sentences {
		if i > 0 {
			sentence = text.Fill("review.and-then", text.Values{"First": joined, "Second": sentence})
		}
		joined = sentence
	}
	return joined
}

func (s stop) sentences() (said []text.ID) {
	switch {
	case s.rating == minefield.SafeMove:
		return []text.ID{"review.says-nearest"}
	case s.Kind == review.Hesitation && s.Proof != nil:
		said = []text.ID{"review.says-slow-found"}
	case s.Kind == review.Hesitation && s.last().Kind == solver.Safe:
		said = []text.ID{"review.says-slow-missed"}
	case s.Kind == review.Hesitation:
		said = []text.ID{"review.says-slow-stuck"}
	case s.Kind == review.WrongFlag && s.Proof != nil:
		said = []text.ID{"review.says-flag-safe"}
	case s.Kind == review.WrongFlag:
		said = []text.ID{"review.says-flag-unproved"}
	default:
		said = s.guessSentences()
	}
	if s.Estimated {
		said = append(said, "review.says-estimated")
	}
	return said
}

func (s stop) guessSentences() (said []text.ID) {
	switch {
	case s.Proof != nil && s.Chord:
		return []text.ID{"review.says-chord-mine"}
	case s.Proof != nil:
		return []text.ID{"review.says-mine"}
	case s.Chord:
		said = []text.ID{"review.says-chord-risk"}
	default:
		said = []text.ID{"review.says-risk"}
	}
	switch {
	case s.rating == minefield.Blunder:
		return append(said, "review.says-needless")
	case s.Kind == review.NeedlessGuess:
		return append(said, "review.says-passed-over")
	case s.Spared:
		return append(said, "review.says-spared")
	case riskier(s.Moment):
		return append(said, "review.says-better")
	case s.last().Cells[0] == s.Cell:
		return append(said, "review.says-best")
	default:
		return append(said, "review.says-as-safe")
	}
}

// marks lights the stop's proof.
func (s stop) marks(position mines.Position) minefield.Advice {
	if s.route == nil || s.last().Kind == solver.Guess {
		return minefield.Advice{}
	}
	return advice.Marks(s.route, position)
}

// rated are the cells that get a badge, the one to look at first.
func (s stop) rated() []minefield.Rated {
	played, other := minefield.Rated{Cell: s.Cell, Rating: s.rating}, s.last()
	switch {
	case s.rating == minefield.SafeMove:
		return []minefield.Rated{{Cell: other.Cells[0], Rating: s.rating}, {Cell: s.Cell, Rating: minefield.Blunder}}
	case other.Kind == solver.Guess && other.Cells[0] != s.Cell && !s.Spared:
		return []minefield.Rated{played, {Cell: other.Cells[0], Rating: minefield.BestGuess}}
	default:
		return []minefield.Rated{played}
	}
}

// overview shows where on the final board the stops took place. Of those on one cell, it keeps the last.
func overview(stops []stop) (rated []minefield.Rated) {
	taken := map[mines.Cell]bool{}
	for _, s := range slices.Backward(stops) {
		if s.rating != minefield.SafeMove && !taken[s.Cell] {
			taken[s.Cell], rated = true, append(rated, minefield.Rated{Cell: s.Cell, Rating: s.rating})
		}
	}
	return rated
}

// weighsChances is whether the stop is about chances, so that all of them show.
func (s stop) weighsChances() bool {
	return s.Kind != review.WrongFlag && (s.route == nil || s.last().Kind == solver.Guess)
}

// guessed shows the chances of the cells that were guessed or flagged, and of no other.
func (s stop) guessed(c mines.Cell) (chance float64, shown bool) {
	for _, guess := range s.Guessed {
		if guess.Cell == c {
			return guess.Risk, true
		}
	}
	return s.Risk, s.Kind == review.WrongFlag && c == s.Cell
}

// topic is what the player missed, if it was anything that a lesson teaches.
func (s stop) topic() (topic drill.Topic, missed bool) {
	switch {
	case s.route == nil:
		return 0, false
	case s.last().Kind == solver.Guess:
		return drill.Guessing, s.Kind == review.ForcedGuess && !s.Spared && riskier(s.Moment)
	default:
		return drill.TopicOf(s.route), true
	}
}
