package bot

import "recess/games/snake"

// surveyGates takes in when each gate will be open.
func (p *planner) surveyGates(game *snake.Game) {
	for _, at := range p.gateSpots[:p.gateCount] {
		gate, _ := game.Gate(at.cell())
		p.gates[at] = gate
		if gate.Shut {
			p.freeFrom[at] = max(p.freeFrom[at], uint16(gate.MovesLeft+1))
		}
	}
}

// isShut reports whether a gate will keep a head out of a cell on a move, from 1 for the next.
func (p *planner) isShut(at spot, move int) bool {
	gate := &p.gates[at]
	if gate.Moves == 0 {
		return false
	}
	changes := (move - 1 + gate.Moves - gate.MovesLeft) / gate.Moves
	return gate.Shut != (changes%2 == 1)
}

// letThrough moves the gates that are open by a move from those that are waited for to the queue.
func (p *planner) letThrough(waitedFor, queue []spot, move int) (stillShut, longer []spot) {
	stillShut = waitedFor[:0]
	for _, at := range waitedFor {
		if p.isShut(at, move) || int(p.freeFrom[at]) > move {
			stillShut = append(stillShut, at)
		} else {
			queue = append(queue, at)
		}
	}
	return stillShut, queue
}
