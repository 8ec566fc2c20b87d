package snake

import "fmt"

// Fault is what is wrong with a level file.
type Fault uint8

// The faults, each with the fields of [LevelError] that it sets besides Line.
// Later versions may add more.
const (
	FaultTooLarge    Fault = iota // the file has over Want bytes
	FaultEmpty                    // the file has no row
	FaultTooWide                  // the row has Got cells, over the limit of Want
	FaultTooTall                  // the row is one more than the limit of Want
	FaultRagged                   // the row has Got cells, where most have Want
	FaultUnknownSign              // Sign at Column means nothing
	FaultSecondStart              // the start Sign at Column was drawn before
	FaultStrayArrow               // the arrow Sign at Column is not the only one to point away from a start
	FaultCramped                  // no snake of Want dots can set off from the start Sign at Column
	FaultWalledOff                // the start Sign at Column cannot reach the others
	FaultNoRoom                   // the board, whose first row is on Line, has no room for two snakes of Want dots
	FaultLonePortal               // the portal Sign at Column has no cell at the other end

	WarningNearWall    // a snake that starts at Column is about to hit an obstacle
	WarningBlindPortal // a way into the portal Sign at Column comes out at an obstacle
	WarningPocket      // no snake can get to the free cell at Column
	WarningDeadEnd     // a snake that enters the cell at Column cannot leave it
)

// Warning reports whether a level can be played in spite of the fault. Only [Sketch.Check] gives such ones.
func (f Fault) Warning() bool { return f >= WarningNearWall && f <= WarningDeadEnd }

// LevelError says where and why [ParseLevel] refused a file, in parts from
// which a message in any language can be made.
type LevelError struct {
	Fault Fault
	// Line and Column count from 1, as an editor does.
	Line, Column int
	Sign         rune
	Got, Want    int
	// Cell is the place on the board, for the faults from FaultSecondStart on that have a Column.
	Cell Cell
}

func (e *LevelError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.cause()) }

func (e *LevelError) cause() string {
	switch e.Fault {
	case FaultTooLarge:
		return fmt.Sprintf("the file passes the limit of %d bytes", e.Want)
	case FaultEmpty:
		return "the file has no rows"
	case FaultTooWide:
		return fmt.Sprintf("the row has %d cells, and the limit is %d", e.Got, e.Want)
	case FaultTooTall:
		return fmt.Sprintf("the limit is %d rows", e.Want)
	case FaultRagged:
		return fmt.Sprintf("the row has %d cells, but others have %d", e.Got, e.Want)
	case FaultUnknownSign:
		return fmt.Sprintf("unknown sign %q in column %d", e.Sign, e.Column)
	case FaultSecondStart:
		return fmt.Sprintf("a second start %c in column %d", e.Sign, e.Column)
	case FaultStrayArrow:
		return fmt.Sprintf("the arrow in column %d must be the only one to point away from a start", e.Column)
	case FaultCramped:
		return fmt.Sprintf("start %c has no room for a snake of %d and a free cell ahead", e.Sign, e.Want)
	case FaultWalledOff:
		return fmt.Sprintf("start %c is walled off from the other starts", e.Sign)
	case FaultLonePortal:
		return fmt.Sprintf("portal %c in column %d has no other end", e.Sign, e.Column)
	case WarningNearWall:
		return fmt.Sprintf("the start in column %d faces a near obstacle", e.Column)
	case WarningBlindPortal:
		return fmt.Sprintf("portal %c in column %d leads into an obstacle", e.Sign, e.Column)
	case WarningPocket:
		return fmt.Sprintf("no snake can get to column %d", e.Column)
	case WarningDeadEnd:
		return fmt.Sprintf("column %d is a dead end", e.Column)
	default:
		return fmt.Sprintf("the board has no room to start two snakes of %d", e.Want)
	}
}
