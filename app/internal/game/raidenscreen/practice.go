package raidenscreen

import (
	"slices"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/raiden"
)

var (
	reachedSetting  = prefs.Setting[landmark]{Key: "raiden.reached", Default: landmark{Mission: 1}}
	trainingSetting = prefs.Setting[training]{Key: "raiden.training"}
)

// landmark is a place that can be practised: the start of a mission, its mid-boss, or a phase of its boss.
type landmark struct {
	Mission int  `json:"mission"`
	MidBoss bool `json:"midBoss,omitempty"`
	Boss    bool `json:"boss"`
	// Phase is the boss's, from 0.
	Phase int `json:"phase,omitempty"`
}

func (l landmark) beyond(other landmark) bool {
	return l.Mission > other.Mission || l.Mission == other.Mission && l.index() > other.index()
}

// index is its place among the landmarks of its mission.
func (l landmark) index() int {
	switch {
	case l.Boss:
		return 2 + l.Phase
	case l.MidBoss:
		return 1
	default:
		return 0
	}
}

func landmarksOf(mission int) []landmark {
	places := []landmark{{Mission: mission}, {Mission: mission, MidBoss: true}}
	for phase := range raiden.BossPhases(mission) {
		places = append(places, landmark{Mission: mission, Boss: true, Phase: phase})
	}
	return places
}

// landmarkOf returns the place that a game is at.
func landmarkOf(game *raiden.Game) landmark {
	s := game.Status()
	if boss, _ := game.Boss(); s.Phase != raiden.Waves && !s.MidBoss {
		return landmark{Mission: s.Mission, Boss: true, Phase: boss.Phase - 1}
	}
	return landmark{Mission: s.Mission, MidBoss: s.MidBoss}
}

func (l landmark) name() string {
	switch {
	case l.Boss && l.Phase > 0:
		return text.Fill("raiden.boss-phase", text.Values{"Boss": text.Get(bossNames[l.Mission-1]), "Phase": text.Number(l.Phase + 1)})
	case l.Boss:
		return text.Get(bossNames[l.Mission-1])
	case l.MidBoss:
		return text.Get(bossNames[int(raiden.Reaper)+l.Mission-1])
	default:
		return text.Get("raiden.from-start")
	}
}

func (d *director) reached() landmark {
	reached := reachedSetting.Get(d.settings())
	reached.Mission, reached.Phase = min(max(reached.Mission, 1), raiden.Missions), max(reached.Phase, 0)
	return reached
}

// reach opens a place for practice.
func (d *director) reach(place landmark) {
	if place.Mission <= raiden.Missions && place.beyond(d.reached()) {
		reachedSetting.Set(d.settings(), place)
	}
}

// training is how the player practises. Its zero value is as in a real game.
type training struct {
	// Power is the gun's level, or 0 for what suits the place.
	Power     int  `json:"power"`
	SecondGun bool `json:"secondGun"`
	// Slowing is an index of speeds.
	Slowing  int  `json:"slowing"`
	HitBoxes bool `json:"hitBoxes"`
	NoDeaths bool `json:"noDeaths"`
}

// speeds are those of slow motion, in percent.
var speeds = [...]int{100, 75, 50, 25}

func (d *director) training() training {
	t := trainingSetting.Get(d.settings())
	t.Power, t.Slowing = min(max(t.Power, 0), raiden.GunLevels), min(max(t.Slowing, 0), len(speeds)-1)
	return t
}

// trainingOption is a row that changes the training, and then calls changed.
func (d *director) trainingOption(label text.ID, values []string, selected int, set func(*training, int), changed func()) ui.Option {
	return ui.Option{Label: text.Get(label), Values: values, Selected: selected, Changed: func(i int) {
		t := d.training()
		set(&t, i)
		trainingSetting.Set(d.settings(), t)
		changed()
	}}
}

func indexOf(on bool) int { return slices.Index([]bool{false, true}, on) }

// aidOptions are what can be changed in the middle of a practice too.
func (d *director) aidOptions(changed func()) []ui.Option {
	t, offOn := d.training(), []string{text.Get("raiden.off"), text.Get("raiden.on")}
	var percents []string
	for _, speed := range speeds {
		percents = append(percents, text.Number(speed)+"%")
	}
	return []ui.Option{
		d.trainingOption("shared.speed", percents, t.Slowing, func(t *training, i int) { t.Slowing = i }, changed),
		d.trainingOption("raiden.hit-boxes", offOn, indexOf(t.HitBoxes), func(t *training, i int) { t.HitBoxes = i > 0 }, changed),
		d.trainingOption("raiden.no-deaths", offOn, indexOf(t.NoDeaths), func(t *training, i int) { t.NoDeaths = i > 0 }, changed),
	}
}

func (d *director) weaponOptions() []ui.Option {
	t, guns, powers := d.training(), d.craft(0).Guns(), []string{text.Get("raiden.usual-power")}
	for power := 1; power <= raiden.GunLevels; power++ {
		powers = append(powers, text.Number(power))
	}
	return []ui.Option{
		d.trainingOption("raiden.gun", []string{text.Get(gunNames[guns[0]]), text.Get(gunNames[guns[1]])}, indexOf(t.SecondGun),
			func(t *training, i int) { t.SecondGun = i > 0 }, func() {}),
		d.trainingOption("raiden.power", powers, t.Power, func(t *training, i int) { t.Power = i }, func() {}),
	}
}

// turnToPractice offers the last mission reached, for Enter to start.
func (d *director) turnToPractice() { d.practiceFrom = &landmark{Mission: d.reached().Mission} }

func (d *director) practicePanel(highlighted int) ui.Panel {
	const missionRow = 1
	reached, from := d.reached(), d.practiceFrom
	if from.beyond(reached) { // a backup has been restored
		*from = landmark{Mission: reached.Mission}
	}
	places := slices.DeleteFunc(landmarksOf(from.Mission), func(l landmark) bool { return l.beyond(reached) })
	var missions, starts []string
	for i, name := range missionNames[:reached.Mission] {
		missions = append(missions, text.Numbered(i+1, name))
	}
	for _, place := range places {
		starts = append(starts, place.name())
	}
	back := func() {
		d.practiceFrom = nil
		d.showStartPanel()
	}
	panel := ui.Panel{
		Title: text.Get("shared.practice"), Subtitle: text.Get("raiden.practice-note"), Form: ui.Aside, Back: back, Default: highlighted,
		Options: slices.Concat([]ui.Option{
			{Label: text.Get("shared.start"), Run: func() { d.practise(*from) }},
			missionRow: {Label: text.Get("raiden.mission"), Values: missions, Selected: from.Mission - 1, Changed: func(i int) {
				*from = landmark{Mission: i + 1}
				d.tools.Tell(action.PanelChanged{Panel: d.practicePanel(missionRow)})
			}},
			{Label: text.Get("raiden.from"), Values: starts, Selected: from.index(), Changed: func(i int) { *from = places[i] }},
		}, d.weaponOptions(), d.aidOptions(func() {}), []ui.Option{{Label: text.Get("button.back"), Run: back}}),
	}
	if ui.OnPhone() { // rows for fingers fit a small screen only in pairs
		panel.Form = ui.Central
		for i := missionRow; i < len(panel.Options); i++ {
			panel.Options[i].Stacked, panel.Options[i].Beside = true, (i-missionRow)%2 == 1
		}
	}
	return panel
}

func (d *director) practise(from landmark) {
	config, t := d.config(), d.training()
	config.Course = raiden.Campaign
	config.Practice = raiden.Practice{
		Mission: from.Mission, MidBoss: from.MidBoss, BossOnly: from.Boss, BossPhase: from.Phase + 1, Power: t.Power, SecondGun: t.SecondGun,
	}
	d.tools.Host.Tell(d.tools.Host.Request(setup(config), screen.PracticeSlot))
}
