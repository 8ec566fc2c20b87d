package raiden

import (
	"cmp"
	"fmt"
	"slices"
)

// script is the single enemies of some waves, in the order that they come.
type script []spawn

type spawn struct {
	step     int32
	kind     EnemyKind
	path     int32
	place    int32 // pixels along the edge that the path starts from
	mirrored bool
	cargo    cargo
	risesAt  int32 // the y at which it comes out of the ground, or 0
	squad    uint8 // as in enemy
	leads    int32 // the size of its formation, if it is the first of that
}

func (s script) endsAt(c cursor) bool { return int(c.Next) >= len(s) }

// length is the step of the last spawn, but at least 1.
func (s script) length() int32 {
	if len(s) == 0 {
		return 1
	}
	return max(s[len(s)-1].step, 1)
}

// offer is the points for every enemy in the script that can be shot, and every medal aboard.
func (r *ruleset) offer(s script) (points int64) {
	for _, spawn := range s {
		if !spawn.kind.inert() {
			points += int64(r.enemySpecs[spawn.kind].points)
		}
		if spawn.cargo == (cargo{Loaded: true, Bonus: Medal}) {
			points += int64(r.medalPoints)
		}
	}
	return points
}

// wave is one formation, as stage data gives it.
type wave struct {
	At        int32     `json:"at"`
	Enemy     string    `json:"enemy"`
	Path      string    `json:"path"`
	Place     int32     `json:"place"`
	Count     int32     `json:"count"`
	Formation formation `json:"formation"`
	Gap       int32     `json:"gap"`
	Spacing   int32     `json:"spacing"`
	Side      side      `json:"side"`
	Drop      string    `json:"drop"`
	EachDrops bool      `json:"eachDrops"`
	RisesAt   int32     `json:"risesAt"`
	Times     []int32   `json:"times"`
}

type formation string

const (
	trail formation = "trail" // each member follows the one before
	vee   formation = "vee"   // centred on the wave's place, the middle in front
)

type side string

const (
	leftSide  side = "left"
	rightSide side = "right"
	bothSides side = "both"
)

// mirrorings says, for each copy of a wave on that side, whether it is mirrored.
var mirrorings = map[side][]bool{leftSide: {false}, rightSide: {true}, bothSides: {false, true}}

// compile makes a formation of each wave that has leastSquad members, unless that is 0.
func (r *ruleset) compile(waves []wave, leastSquad int32) (script, error) {
	var s script
	squads := 0
	for _, w := range waves {
		members, err := w.members(r)
		if err != nil {
			return nil, fmt.Errorf("wave at %d: %w", w.At, err)
		}
		if leastSquad > 0 && len(members) >= int(leastSquad) {
			members.enrol(uint8(squads%mostSquads + 1))
			squads++
		}
		s = append(s, members...)
	}
	s.sort()
	return s, nil
}

func (s script) sort() {
	slices.SortStableFunc(s, func(a, b spawn) int { return cmp.Compare(a.step, b.step) })
}

func (s script) enrol(squad uint8) {
	s.sort()
	for i := range s {
		s[i].squad = squad
	}
	s[0].leads = int32(len(s))
}

func (w wave) members(r *ruleset) (script, error) {
	kind, known := r.enemyNamed(w.Enemy)
	route := pathIndex(r.paths, w.Path)
	drop := slices.Index(bonusNames[:r.bonusKinds], w.Drop)
	copies := mirrorings[cmp.Or(w.Side, leftSide)]
	switch {
	case !known:
		return nil, fmt.Errorf("unknown enemy %q", w.Enemy)
	case route < 0:
		return nil, fmt.Errorf("unknown path %q", w.Path)
	case drop < 0 && w.Drop != "":
		return nil, fmt.Errorf("unknown drop %q", w.Drop)
	case copies == nil:
		return nil, fmt.Errorf("unknown side %q", w.Side)
	case w.Formation != vee && cmp.Or(w.Formation, trail) != trail:
		return nil, fmt.Errorf("unknown formation %q", w.Formation)
	}

	var members script
	for _, mirrored := range copies {
		for i := range max(w.Count, 1) {
			delay, offset := w.position(i)
			members = append(members, spawn{
				step: w.At + delay, kind: kind, path: route, place: w.Place + offset, mirrored: mirrored, risesAt: w.RisesAt,
			})
		}
	}
	for i := range members {
		if drop >= 0 && (w.EachDrops || i == len(members)-1) {
			members[i].cargo = cargo{Loaded: true, Bonus: BonusKind(drop)}
		}
	}
	return members, nil
}

// position returns how many steps late member i comes, and how many pixels from the wave's place.
func (w wave) position(i int32) (delay, offset int32) {
	if int(i) < len(w.Times) {
		return w.Times[i], i * w.Spacing
	}
	if w.Formation == vee {
		halves := 2*i - (w.Count - 1)
		return max(halves, -halves) / 2 * w.Gap, halves * w.Spacing / 2
	}
	return i * w.Gap, i * w.Spacing
}
