package raiden

import (
	"cmp"
	"fmt"
	"slices"
)

// Scene is what a stretch of a mission's waves is for.
type Scene uint8

// The scenes.
const (
	Cruise   Scene = iota // the usual waves
	Rest                  // a breather
	SetPiece              // what only this mission has
)

var sceneNames = [...]string{Cruise: "cruise", Rest: "rest", SetPiece: "set-piece"}

// cue is a stretch of a stage, from a step of its waves to the next cue.
type cue struct {
	step int32
	// since is the step at which its scene began, which may be an earlier cue's.
	since   int32
	scene   Scene
	terrain Terrain
	pace    int32 // of the ground, in whole pixels a step, so that it is painted without a shiver
}

type cueData struct {
	At      int32  `json:"at"`
	Scene   string `json:"scene"`
	Terrain string `json:"terrain"`
	Pace    int32  `json:"pace"`
}

// fastestPace is the most that a cue may ask for.
const fastestPace = 12

func compileCues(data []cueData, usual string) (cues []cue, err error) {
	for _, d := range data {
		scene, terrain := slices.Index(sceneNames[:], cmp.Or(d.Scene, sceneNames[Cruise])), slices.Index(terrainNames[:], cmp.Or(d.Terrain, usual))
		switch {
		case scene < 0:
			return nil, fmt.Errorf("unknown scene %q", d.Scene)
		case terrain < 0:
			return nil, fmt.Errorf("unknown terrain %q", d.Terrain)
		case !between(d.Pace, 0, fastestPace):
			return nil, fmt.Errorf("a pace of %d", d.Pace)
		}
		c := cue{step: d.At, since: d.At, scene: Scene(scene), terrain: Terrain(terrain), pace: d.Pace}
		if last := len(cues) - 1; last >= 0 && cues[last].scene == c.scene {
			c.since = cues[last].since
		}
		cues = append(cues, c)
	}
	return cues, nil
}

// ground is where the ground has got to, in a stage that has cues. Without any it scrolls evenly.
type ground struct {
	Terrain  Terrain
	Scrolled int64 // pixels since this terrain began
	Pace     int32
	Easing   int32 // steps since the pace last changed, while it is not the cue's
}

func (s *stage) cueAt(step int32) cue {
	now := cue{terrain: s.terrain, pace: 1}
	for _, c := range s.cues {
		if c.step <= step {
			now = c
		}
	}
	return now
}

// scroll eases the pace by counted steps, so that a halt of any length leaves the ground at the same place.
func (g *Game) scroll() {
	m, stage := &g.state.Mission, g.stage()
	if len(stage.cues) == 0 {
		return
	}
	now, ground := stage.cueAt(m.Waves.Step), &m.Ground
	switch {
	case m.Phase == Ending:
		now.terrain = Sea
	case g.midBossDue():
		now.pace = stage.midBoss.pace
	}
	if ground.Easing++; ground.Pace == now.pace || ground.Easing >= g.rules.easingSteps {
		ground.Pace, ground.Easing = ground.Pace+int32(cmp.Compare(now.pace, ground.Pace)), 0
	}
	if ground.Scrolled += int64(ground.Pace); ground.Terrain != now.terrain {
		ground.Terrain, ground.Scrolled = now.terrain, 0
	}
}

// scrollSpeed is how far the ground moves in this step.
func (g *Game) scrollSpeed() int32 {
	if len(g.stage().cues) == 0 {
		return g.rules.scrollSpeed
	}
	return g.state.Mission.Ground.Pace * Pixel
}

// Ground returns the terrain below, and how many pixels it has scrolled since it began.
// The ending is a flight home over the sea.
func (g *Game) Ground() (terrain Terrain, scrolled int64) {
	m := &g.state.Mission
	if len(g.stage().cues) > 0 {
		return m.Ground.Terrain, m.Ground.Scrolled
	}
	terrain = g.stage().terrain
	if m.Phase == Ending {
		terrain = Sea
	}
	return terrain, m.Clock * int64(g.rules.scrollSpeed) / Pixel
}

// Route is the way through a mission's waves, in steps. It stands still during a mid-boss.
type Route struct {
	Flown, Length int
	// MidBossAt is 0 in a mission that has none.
	MidBossAt int
	Scene     Scene
	// SceneSteps is how long the scene has lasted.
	SceneSteps int
}

// Route returns how far the mission has come.
func (g *Game) Route() Route {
	stage, at := g.stage(), g.state.Mission.Waves
	now := stage.cueAt(at.Step)
	route := Route{Flown: int(min(at.Step, stage.waves.length())), Length: int(stage.waves.length()), Scene: now.scene, SceneSteps: int(at.Step - now.since)}
	if stage.midBoss != nil && g.state.Course == Campaign {
		route.MidBossAt = int(stage.midBoss.at)
	}
	if stage.waves.endsAt(at) {
		route.Flown = route.Length
	}
	return route
}
