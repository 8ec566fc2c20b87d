package replay

// Steps returns how many inputs have been played, moves of the pointer too. Unlike a time, that tells
// apart inputs of the same millisecond.
func (p *MinesPlayer) Steps() int { return p.played }

// SeekSteps is Seek to where so many inputs have been played.
func (p *MinesPlayer) SeekSteps(steps int) {
	steps = min(max(steps, 0), len(p.times))
	p.position = p.timeAfter(steps)
	p.jumpTo(steps)
}

// SeekBefore is SeekSteps, with the clock at the time of the next input.
func (p *MinesPlayer) SeekBefore(steps int) {
	p.SeekSteps(steps)
	p.position = p.timeAfter(min(p.played+1, len(p.times)))
}
