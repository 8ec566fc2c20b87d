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
}

// path is a route, for an enemy that comes from the top or the left.
type path struct {
	name     string
	fromSide bool
	heading  fixed.Angle
	legs     []leg // the last never ends
}

// leg is a part of a path. Speed, turn and chase are each for one step.
type leg struct{ steps, speed, turn, chase int32 }

// pathIndex returns -1 for a name that no path has.
func pathIndex(paths []path, name string) int32 {
	return int32(slices.IndexFunc(paths, func(p path) bool { return p.name == name }))
}

type pathData struct {
	Name     string `json:"name"`
	FromSide bool   `json:"fromSide"`
	Heading  int32  `json:"heading"`
	Legs     []struct {
		Steps int32 `json:"steps"`
		Speed int32 `json:"speed"`
		Turn  int32 `json:"turn"`
		Chase int32 `json:"chase"`
	} `json:"legs"`
}

type stageData struct {
	Terrain        string   `json:"terrain"`
	FireRate       int32    `json:"fireRate"`
	BulletSpeed    int32    `json:"bulletSpeed"`
	Armour         int32    `json:"armour"`
	Waves          []wave   `json:"waves"`
	Reinforcements []wave   `json:"reinforcements"`
	Boss           bossData `json:"boss"`
}

// loadStages reads the paths and stages of a folder, whose form stages/README.md describes.
func (r *ruleset) loadStages(files fs.FS, folder string) error {
	r.paths, r.stages = nil, nil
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
		data, err := readJSON[stageData](files, name)
		if err != nil {
			return err
		}
		stage, err := data.stage(r)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		r.stages = append(r.stages, stage)
	}
	return nil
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
	p := path{name: d.Name, fromSide: d.FromSide, heading: fixed.Up.Turn(fixed.Degrees(d.Heading))}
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
	waves, wavesErr := r.compile(d.Waves)
	reinforcements, reinforcementsErr := r.compile(d.Reinforcements)
	boss, bossErr := d.Boss.spec(r)
	return stage{
		terrain: Terrain(terrain), pressure: pressure{fireRate: d.FireRate, bulletSpeed: d.BulletSpeed, armour: d.Armour},
		target: r.offer(waves) / 2 / 1000 * 1000, // half, in round thousands
		waves:  waves, reinforcements: reinforcements, boss: boss,
	}, errors.Join(wavesErr, reinforcementsErr, bossErr)
}
