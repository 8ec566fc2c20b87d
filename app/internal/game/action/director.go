package action

import (
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/replay"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/keys"
	"recess/widgets/sound"
)

// Director decides what is played: it owns a game's modes, their settings and its start screen.
type Director interface {
	// Backdrop is what lies behind the start screen.
	Backdrop() Run
	StartPanel() ui.Panel
	// Usual is what New plays from the start screen: the mode that is chosen there.
	Usual() screen.Request
	// Answer says what a request leads to. A Run may go unplayed, if the player keeps the game that it would replace.
	Answer(screen.Request) Answer
	// List is the Key of the list that the Heroes List opens at.
	List() string
	Modes() []screen.Command
	Options() []screen.Command
}

// Answer is a Run or ToStart.
type Answer interface{ answer() }

func (Run) answer()     {}
func (ToStart) answer() {}

// Resumer is a Director whose games are saved as they go.
type Resumer interface {
	// Resume returns a saved game, and what New plays after it.
	Resume(note, saved []byte) (Run, screen.Setup, error)
}

// Recorder is the recorder of a Run.
type Recorder interface {
	heroes.Recorder
	Capture() replay.Capture
}

// Run is one game, from its start to its result.
type Run struct {
	Field arena.Field
	// Status gives the readouts as the game stands, in the present language.
	Status func() arena.Status
	// OnShow, if set, is called each time that the run comes onto the display.
	OnShow func()
	// Keys, if set, is one of the game's OtherKeys, in the place of its usual keys.
	Keys keys.Table
	// Hints, if set, gives the keys that the pause panel shows.
	Hints func() []ui.KeyHint
	// PauseOptions, if set, gives more rows for the pause panel.
	PauseOptions func() []ui.Option
	// Midway says that it begins in the thick of a game, and so as if it had been resumed.
	Midway bool
	// Brisk lets New give it up without a question.
	Brisk bool
	// Drill has nothing to lose, so nothing asks before it goes: not even while it waits, or for its Sequel.
	Drill bool
	// List is the Key of the history that the game goes into, and of its Heroes List unless it is Unranked.
	List     string
	Unranked bool
	Recorder Recorder
	// Note is what the Resumer needs beside the game. A game without one is not saved.
	Note []byte
	// Outcome says how the game ended. Until then it has only the Result, as that stands.
	// A Backdrop needs none unless it is a Demo.
	Outcome func() (outcome Outcome, over bool)
	// Tense, if set, reports whether the game is at a moment that needs a countdown before it is resumed.
	Tense func() bool
	// Outro is how long the field moves on after the end, before the result covers it.
	Outro time.Duration
	// Music, if set, says what plays at this moment of the game.
	Music func() sound.Track
	// Overlay, if set, lies over the field while the game runs, for words of its own.
	Overlay fyne.CanvasObject
	// OffCounters gives the Overlay only the room that the counters leave.
	OffCounters bool
	// Thumbs is set on a phone.
	Thumbs Thumbs
	// Demo makes a Backdrop play by itself while the window has the player's attention.
	Demo bool
}

// Outcome is the end of a game.
type Outcome struct {
	Title  string
	Result storage.Result
	// Summary, if any, stands in the place of the result's figures and rank.
	Summary []fyne.CanvasObject
	// Debrief, if set, gives what stands below the options, which it must not push out of sight. It may start another game, which passes up a Sequel.
	Debrief func(start func(screen.Request)) []fyne.CanvasObject
	// Interlude is a break in a game that goes on, as between the rounds of a match. It is not recorded.
	Interlude bool
	// Advanced marks a game that is worth keeping though its Result has little time, as in a later round.
	Advanced bool
	// Sequel, if it has a Run, goes on from here: the next round of an Interlude, or else a continue.
	Sequel Sequel
	// Onward are options that start other games, for an end with no Sequel. They come first.
	Onward []ui.Option
}

// Sequel is an option of the result that plays on.
type Sequel struct {
	Label, Note string
	Run         func() Run
}
