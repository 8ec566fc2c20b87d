package raiden

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"recess/games/raiden/internal/fixed"
)

// Terrain is the kind of ground under a mission.
type Terrain uint8

// The terrains.
const (
	Farmland Terrain = iota
	Sea
	City
	Desert
	Snow
	LaunchSite
	Orbit
	Fortress
)

// terrainNames are the terrains' names in stage data.
var terrainNames = [...]string{
	Farmland: "farmland", Sea: "sea", City: "city", Desert: "desert",
	Snow: "snow", LaunchSite: "launch-site", Orbit: "orbit", Fortress: "fortress",
}

// stage is the script of one mission.
type stage struct {
	terrain Terrain
	pressure
	target                int64
	waves, reinforcements script
	boss                  bossSpec
	midBoss               *midBossSpec // nil for none
	cues                  []cue
}

// path is a route, for an enemy that comes from the top, the left or behind.
type path struct {
	name                 string
	fromSide, fromBehind bool
	heading              fixed.Angle
	legs                 []leg // the last never ends
}

// leg is a part of a path. Speed, turn and chase are each for one step.
type leg struct{ steps, speed, turn, chase int32 }

// pathIndex returns -1 for a name that no path has.
func pathIndex(paths []path, name string) int32 {
	return int32(slices.IndexFunc(paths, func(p path) bool { return p.name == name }))
}

type pathData struct {
	Name       string `json:"name"`
	FromSide   bool   `json:"fromSide"`
	FromBehind bool   `json:"fromBehind"`
	Heading    int32  `json:"heading"`
	Legs       []struct {
		Steps int32 `json:"steps"`
		Speed int32 `json:"speed"`
		Turn  int32 `json:"turn"`
		Chase int32 `json:"chase"`
	} `json:"legs"`
}

type stageData struct {
	Terrain        string       `json:"terrain"`
	FireRate       int32        `json:"fireRate"`
	BulletSpeed    int32        `json:"bulletSpeed"`
	Armour         int32        `json:"armour"`
	Waves          []wave       `json:"waves"`
	Reinforcements []wave       `json:"reinforcements"`
	Boss           bossData     `json:"boss"`
	MidBoss        *midBossData `json:"midBoss"`
	Cues           []cueData    `json:"cues"`
}

// withStages loads embedded stages, in which a fault is one of the source.
func (r *ruleset) withStages(files fs.FS, folder string) *ruleset {
	if err := r.loadStages(files, folder); err != nil {
		panic("raiden: embedded stage data: " + err.Error())
	}
	return r
}

// loadStages reads the paths and stages of a folder, whose form stages/README.md describes.
func (r *ruleset) loadStages(files fs.FS, folder string) error {
	r.paths, r.stages, r.attack = nil, nil, nil
	paths, err := readJSON[[]pathData](files, folder+"/paths.json")
	if err != nil {
		return err
	}
	for _, data := range paths {
		r.paths = append(r.paths, data.path())
	}
	names, err := fs.Glob(files, folder+"/mission-*.json")
	if err != nil {
		return fmt.Errorf("listing stages: %w", err)
	}
	for _, name := range names {
		stage, err := r.loadStage(files, name)
		if err != nil {
			return err
		}
		r.stages = append(r.stages, *stage)
	}
	if r.attackSteps > 0 {
		r.attack, err = r.loadStage(files, folder+"/score-attack.json")
	}
	return err
}

func (r *ruleset) loadStage(files fs.FS, name string) (*stage, error) {
	data, err := readJSON[stageData](files, name)
	if err != nil {
		return nil, err
	}
	stage, err := data.stage(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &stage, nil
}

func readJSON[T []pathData | stageData](files fs.FS, name string) (T, error) {
	var data T
	text, err := fs.ReadFile(files, name)
	if err == nil {
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&data)
	}
	if err != nil {
		return data, fmt.Errorf("%s: %w", name, err)
	}
	return data, nil
}

func (d pathData) path() path {
	p := path{name: d.Name, fromSide: d.FromSide, fromBehind: d.FromBehind, heading: fixed.Up.Turn(fixed.Degrees(d.Heading))}
	for _, l := range d.Legs {
		steps := cmp.Or(l.Steps, 1)
		p.legs = append(p.legs, leg{
			steps: steps, speed: perStep(l.Speed),
			turn: fixed.Degrees(l.Turn) / steps, chase: fixed.Degrees(l.Chase) / steps,
		})
	}
	return p
}

func (d stageData) stage(r *ruleset) (stage, error) {
	terrain := slices.Index(terrainNames[:], d.Terrain)
	if terrain < 0 {
		return stage{}, fmt.Errorf("unknown terrain %q", d.Terrain)
	}
	waves, wavesErr := r.compile(d.Waves, r.leastSquad)
	reinforcements, reinforcementsErr := r.compile(d.Reinforcements, 0)
	boss, bossErr := d.Boss.spec(r)
	cues, cuesErr := compileCues(d.Cues, d.Terrain)
	s := stage{
		terrain: Terrain(terrain), pressure: pressure{fireRate: d.FireRate, bulletSpeed: d.BulletSpeed, armour: d.Armour},
		waves: waves, reinforcements: reinforcements, boss: boss, cues: cues,
	}
	if len(reinforcements) > 0 { // without any, a target could not be made up
		s.target = r.offer(waves) * r.targetShare / 100 / 1000 * 1000 // in round thousands
	}
	var midBossErr error
	if d.MidBoss != nil {
		s.midBoss, midBossErr = d.MidBoss.spec(r)
	}
	return s, errors.Join(wavesErr, reinforcementsErr, bossErr, cuesErr, midBossErr)
}
