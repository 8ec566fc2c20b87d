package raiden

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"recess/games/raiden/internal/fixed"
)

// BossKind is one of the bosses.
type BossKind uint8

// The bosses, in the order of their missions.
const (
	Thresher BossKind = iota
	Narwhal
	Damselfly
	Scorpion
	Avalanche
	Condor
	Orrery
	IronCrown

	// The mid-bosses, in the same order.
	Reaper
	Manta
	Warden
	Scarab
	Yeti
	Gantry
	Lantern
	Anvil
)

// bossNames are the bosses' names in stage data.
var bossNames = [...]string{
	Thresher: "thresher", Narwhal: "narwhal", Damselfly: "damselfly", Scorpion: "scorpion",
	Avalanche: "avalanche", Condor: "condor", Orrery: "orrery", IronCrown: "iron-crown",
	Reaper: "reaper", Manta: "manta", Warden: "warden", Scarab: "scarab", Yeti: "yeti", Gantry: "gantry", Lantern: "lantern", Anvil: "anvil",
}

const mostParts = 16

type bossSpec struct {
	kind     BossKind
	onGround bool
	parts    []partSpec // the first is the core
	phases   []bossPhase
}

// midBossSpec is a boss that holds up a mission's waves.
type midBossSpec struct {
	bossSpec
	at   int32 // the step of the waves
	pace int32 // of the ground meanwhile
	drop BonusKind
}

type midBossData struct {
	bossData
	At   int32  `json:"at"`
	Pace int32  `json:"pace"`
	Drop string `json:"drop"`
}

func (d *midBossData) spec(r *ruleset) (*midBossSpec, error) {
	drop := slices.Index(bonusNames[:r.bonusKinds], d.Drop)
	if drop < 0 {
		return nil, fmt.Errorf("unknown drop %q", d.Drop)
	}
	boss, err := d.bossData.spec(r)
	return &midBossSpec{bossSpec: boss, at: d.At, pace: d.Pace, drop: BonusKind(drop)}, err
}

type partSpec struct {
	enemySpec
	design   int // index in the data's parts, which the members of a pair or ring share
	mirrored bool
	offset   fixed.Vec
	orbit    int32 // radius, if it circles the core
	bearing  fixed.Angle
}

type bossPhase struct {
	until      int32 // percent of the core's armour
	home       int32
	sway       fixed.Vec
	pace, spin int32 // angle units a step
	stalk      int32 // percent
	attacks    []attack
}

type attack struct {
	guns [mostParts]*weapon // by part
	rest int32
}

type bossData struct {
	Name     string `json:"name"`
	OnGround bool   `json:"onGround"`
	Parts    []struct {
		Name   string   `json:"name"`
		At     [2]int32 `json:"at"`
		Size   [2]int32 `json:"size"`
		Armour int32    `json:"armour"`
		Points int32    `json:"points"`
		Pair   bool     `json:"pair"`
		Ring   int32    `json:"ring"`
	} `json:"parts"`
	Phases []struct {
		Until   int32        `json:"until"`
		Home    int32        `json:"home"`
		Sway    [2]int32     `json:"sway"`
		Period  int32        `json:"period"`
		Spin    int32        `json:"spin"`
		Stalk   int32        `json:"stalk"`
		Attacks []attackData `json:"attacks"`
	} `json:"phases"`
}

type attackData struct {
	Rest int32 `json:"rest"`
	Guns []struct {
		Part   string `json:"part"`
		Bullet string `json:"bullet"`
		Launch string `json:"launch"`
		pattern
	} `json:"guns"`
}

func (d bossData) spec(r *ruleset) (bossSpec, error) {
	kind := slices.Index(bossNames[:], d.Name)
	if kind < 0 {
		return bossSpec{}, fmt.Errorf("unknown boss %q", d.Name)
	}
	spec := bossSpec{kind: BossKind(kind), onGround: d.OnGround, parts: d.parts()}
	if len(spec.parts) > mostParts {
		return spec, errors.New("the boss has too many parts")
	}
	const fullTurn = 1 << 16
	for _, p := range d.Phases {
		phase := bossPhase{
			until: p.Until, home: p.Home * Pixel, sway: fixed.Pixels(p.Sway[0], p.Sway[1]),
			pace: fullTurn / cmp.Or(p.Period, 1), spin: fixed.Degrees(p.Spin) / StepsPerSecond, stalk: p.Stalk,
		}
		for _, data := range p.Attacks {
			a, err := data.attack(r, spec.parts)
			if err != nil {
				return spec, err
			}
			phase.attacks = append(phase.attacks, a)
		}
		spec.phases = append(spec.phases, phase)
	}
	return spec, nil
}

func (d bossData) parts() (parts []partSpec) {
	for design, p := range d.Parts {
		part := partSpec{design: design, offset: fixed.Pixels(p.At[0], p.At[1]), enemySpec: enemySpec{
			name: p.Name, half: fixed.Pixels(p.Size[0]/2, p.Size[1]/2), armour: p.Armour, points: p.Points,
		}}
		for i := range cmp.Or(p.Ring, 1) {
			if p.Ring > 0 {
				part.orbit, part.bearing = part.offset.X, fixed.Up.Turn(fixed.Degrees(360*i/p.Ring))
			}
			parts = append(parts, part)
		}
		if p.Pair {
			part.mirrored, part.offset.X = true, -part.offset.X
			parts = append(parts, part)
		}
	}
	return parts
}

func (d attackData) attack(r *ruleset, parts []partSpec) (attack, error) {
	a := attack{rest: d.Rest}
	for _, gun := range d.Guns {
		w := &weapon{pattern: gun.pattern, launches: gun.Launch != ""}
		w.Volleys, w.Fan = cmp.Or(w.Volleys, 1), cmp.Or(w.Fan, 1)
		var known bool
		if w.launches {
			w.brood, known = r.enemyNamed(gun.Launch)
		} else {
			w.bullet, known = r.bulletNamed(gun.Bullet)
		}
		if !known {
			return a, fmt.Errorf("unknown ammunition %q", gun.Launch+gun.Bullet)
		}
		fitted := false
		for i := range parts {
			if parts[i].name == gun.Part {
				a.guns[i], fitted = w, true
			}
		}
		if !fitted {
			return a, fmt.Errorf("unknown part %q", gun.Part)
		}
	}
	return a, nil
}

func (r *ruleset) enemyNamed(name string) (EnemyKind, bool) {
	i := slices.IndexFunc(r.enemySpecs, func(s enemySpec) bool { return s.name == name && name != "" })
	return EnemyKind(i), i >= 0
}

func (r *ruleset) bulletNamed(name string) (BulletKind, bool) {
	for kind, spec := range r.bulletSpecs {
		if spec.name == name {
			return BulletKind(kind), true
		}
	}
	return 0, false
}
