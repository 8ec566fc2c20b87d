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
)

// LevelError says where and why [ParseLevel] refused a file, in parts from
// which a message in any language can be made.
type LevelError struct {
	Fault Fault
	// Line and Column count from 1, as an editor does.
	Line, Column int
	Sign         rune
	Got, Want    int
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
	default:
		return fmt.Sprintf("the board has no room to start two snakes of %d", e.Want)
	}
}
