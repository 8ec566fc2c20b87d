package raiden

import "slices"

// room is how many of each thing a field holds at most. It is well above what any play reaches.
type room struct{ enemies, shots, missiles, bullets, bonuses int }

// Overcrowded reports whether the field holds more than play under the game's rules can put there, as
// only a made-up snapshot leads to. Such a game still plays, but a step may take very long.
func (g *Game) Overcrowded() bool {
	s, most := &g.state, g.rules.room
	return len(s.Enemies) > most.enemies || len(s.Shots) > most.shots || len(s.Missiles) > most.missiles ||
		len(s.Bullets) > most.bullets || len(s.Bonuses) > most.bonuses
}

// reserve makes room for the busiest field, so that neither Step nor CopyFrom need allocate.
func (g *Game) reserve() {
	s, most := &g.state, g.rules.room
	s.Fighters, s.Enemies, s.Bonuses = withRoom(s.Fighters, MaxFighters), withRoom(s.Enemies, most.enemies), withRoom(s.Bonuses, most.bonuses)
	s.Shots, s.Missiles, s.Bullets = withRoom(s.Shots, most.shots), withRoom(s.Missiles, most.missiles), withRoom(s.Bullets, most.bullets)
	g.events, g.launches = withRoom(g.events, 2*most.enemies), withRoom(g.launches, most.enemies)
	g.targets.reset(cap(s.Enemies))
}

func withRoom[T any](items []T, room int) []T { return slices.Grow(items, max(room-len(items), 0)) }

// CopyFrom makes g a copy of another game that shares nothing changeable with it, as for a rewind or a
// rollback. The events of g's last step stay valid. It allocates nothing, unless g was the zero Game or
// one of other rules, or the other is Overcrowded.
func (g *Game) CopyFrom(other *Game) {
	if g.rules != other.rules {
		g.rules = other.rules
		g.reserve()
	}
	s, from := &g.state, &other.state
	g.random, s.progress = other.random, from.progress
	s.Fighters, s.Enemies = append(s.Fighters[:0], from.Fighters...), append(s.Enemies[:0], from.Enemies...)
	s.Shots, s.Missiles = append(s.Shots[:0], from.Shots...), append(s.Missiles[:0], from.Missiles...)
	s.Bullets, s.Bonuses = append(s.Bullets[:0], from.Bullets...), append(s.Bonuses[:0], from.Bonuses...)
}
