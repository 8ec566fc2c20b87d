//go:build linux

package e2e

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"recess/games/mines"
)

// place is a screen of the window, and the way there from an empty data folder.
type place struct {
	name string
	// from is a game to start at, a file to start with, or "" for the launcher.
	from string
	// way ends with the words that prove the arrival.
	way    step
	motion motion
}

// motion is whether a place draws frames while it is left alone.
type motion bool

const still, moving motion = false, true

// placeSeed is the seed that the ways are made for.
const placeSeed = 7

const (
	replays   = "../../games/replay/testdata/"
	levelFile = "../internal/game/mylevels/testdata/crossing.snake"
)

var onlyPlaces = flag.String("places", "", "a regular expression for the names of the places to go to, if not all")

func allPlaces(t testing.TB) []place {
	return slices.Concat(sharedPlaces(), minesPlaces(t), snakePlaces(), raidenPlaces(), roomPlaces())
}

// places are all the screens of the window, or those that -places picks.
func places(t testing.TB) []place {
	picked := regexp.MustCompile(*onlyPlaces)
	return slices.DeleteFunc(allPlaces(t), func(p place) bool { return !picked.MatchString(p.name) })
}

func placesNamed(t testing.TB, names ...string) []place {
	named := slices.DeleteFunc(allPlaces(t), func(p place) bool { return !slices.Contains(names, p.name) })
	if len(named) != len(names) {
		t.Fatalf("only %d of %v are places", len(named), names)
	}
	return named
}

// arguments are those of a start on the way to the place. Its file is copied to a folder that the program can read.
func (p place) arguments(d *desktop, folder string) []string {
	d.t.Helper()
	args := []string{"--seed", strconv.Itoa(placeSeed)}
	switch {
	case p.from == "":
		return args
	case filepath.Ext(p.from) == "":
		return append(args, "--game", p.from)
	default:
		return append(args, d.copyFile(p.from, folder))
	}
}

func (d *desktop) copyFile(path, folder string) (copied string) {
	d.t.Helper()
	data, err := os.ReadFile(path)
	d.must(err)
	copied = filepath.Join(folder, filepath.Base(path))
	d.must(os.WriteFile(copied, data, 0o600))
	return copied
}

// reach leads a program that has been started with the place's arguments.
func (g guide) reach(p place) {
	g.t.Helper()
	g.take(see("menu.options"), p.way)
}

// Some stretches that many ways have.
var (
	openDaily   = then(switchMenu.choose("daily.item"), see("daily.rule"))
	hostRoom    = then(click("online.host-note"), see("online.copy"))
	playWithBot = then(click("online.add-bot"), see("shared.bot"), press("F2"), gone("online.copy"))
)

func sharedPlaces() []place {
	settings := then(optionsMenu.choose("menu.settings"), see("settings.language"))
	return []place{
		{"launcher", "", see("launcher.prompt"), still},
		{"menu", "mines", gameMenu.choose(), still},
		{"about", "", then(helpMenu.choose("menu.about"), see("about.body")), still},
		{"settings", "", settings, still},
		{"settings-keys", "", then(settings, click("settings.general"), click("settings.keys-of"), see("action.app.page-buttons")), still},
		{"settings-buttons", "", then(settings, click("settings.general"), click("pad.buttons-of"), gone("settings.keys-of"), see("action.app.page-buttons")), still},
		{"open-file", "", then(fileMenu.choose("menu.open"), see("file.open-title")), moving}, // a text field's cursor blinks
		{"import", "", then(fileMenu.choose("import.menu"), see("import.note")), moving},
		{"export-history", "", then(fileMenu.choose("menu.export-history"), see("file.save-title")), moving},
		{"back-up", "", then(fileMenu.choose("menu.back-up"), see("file.save-title"), press("Return"), see("backup.backed-up")), still},
		{"restore", "", then(fileMenu.choose("menu.restore"), see("backup.restore-title")), moving},
		{"daily-calendar", "", openDaily, still},
		{"daily-mines", "", then(openDaily, press("Return"), see("daily.mines-start")), still},
		{"daily-snake", "mines", then(openDaily, click("snake.name"), gone("daily.rule"), see("daily.item")), still},
		{"daily-raiden", "mines", then(openDaily, click("raiden.name"), gone("daily.rule"), see("daily.item")), still},
	}
}

func minesPlaces(t testing.TB) []place {
	_, mined := layout(t, mines.Beginner(), placeSeed, mines.Cell{})
	begun, lost := openCells(mines.Cell{}), then(openCells(mines.Cell{}, mined[0]), see("mines.retry"))
	best := then(openCells(clicksToWin(t, mines.Beginner(), placeSeed)...), see("heroes.your-name"))
	won := then(best, click("button.save"), see("mines.won"))
	statistics := then(won, gameMenu.choose("menu.statistics"), see("statistics.longest-streak"))
	lessons := then(assistMenu.choose("lessons.item"), see("lessons.close"))
	lesson := then(lessons, press("Return"), see("lessons.example"))
	bots := then(assistMenu.choose("race.bots"), see("online.set-up"))
	race := then(bots, click("shared.start"), see("panel.give-up"))
	raced := then(race, gone("race.get-ready"), click("panel.give-up"), see("race.give-up-title"), press("Return"), see("race.watch"))
	return []place{
		{"mines-start", "mines", see("mines.prompt"), still},
		{"mines-help", "mines", then(press("F1"), see("mines.help.rules")), still},
		{"mines-custom", "mines", then(gameMenu.choose("mines.custom-item"), see("custom.title")), moving},
		{"mines-probabilities", "mines", then(begun, press("o"), see("mines.chances-exact")), moving},
		{"mines-paused", "mines", then(begun, press("p"), see("panel.resume")), still},
		{"mines-lost", "mines", lost, still},
		{"mines-name", "mines", best, moving},
		{"mines-won", "mines", won, still},
		{"heroes", "mines", then(won, press("F4"), see("heroes.reset")), still},
		{"statistics", "mines", statistics, still},
		{"history", "mines", then(statistics, click("statistics.history"), see("statistics.overview")), still},
		{"mines-review", "mines", then(lost, assistMenu.choose("review.item"), see("review.accuracy")), still},
		{"mines-lessons", "mines", lessons, still},
		{"mines-lesson", "mines", lesson, still},
		{"mines-drill", "mines", then(lesson, press("F2"), see("lessons.drill")), moving},
		{"mines-position", "mines", then(assistMenu.choose("study.item"), see("study.prompt")), still},
		{"mines-figures", "mines", then(press("i"), see("figure.zini")), still},
		{"mines-choose-figures", "mines", then(optionsMenu.choose("speed.menu", "speed.choose-figures"), see("figure.show-these")), still},
		{"mines-3bv-range", "mines", then(assistMenu.choose("practice.item"), see("practice.says")), moving},
		{"race-line-up", "mines", bots, still},
		{"race", "mines", race, moving},
		{"race-result", "mines", raced, still},
		{"race-side-by-side", "mines", then(raced, click("race.watch"), gone("race.watch"), see("button.close")), moving},
		{"viewer-mines", replays + "mines-format1-rules2-fair.recess", see("mines.play-board"), moving},
		{"viewer-at-the-end", replays + "mines-format1-rules2-fair.recess", then(see("mines.play-board"), press("End")), still},
	}
}

func snakePlaces() []place {
	endless := then(click("endless.more"), see("endless.is"))
	match := then(click("snake.match-more"), see("snake.strength"))
	playing := then(click("snake.classic"), gone("endless.more"))
	library := then(click("editor.library-more"), see("editor.none-yet"))
	editor := then(click("editor.keep-and-edit"), see("editor.done"))
	return []place{
		{"snake-start", "snake", see("snake.keys.left"), still},
		{"snake-help", "snake", then(press("F1"), see("snake.help.rules")), still},
		{"snake-play", "snake", then(playing, seeReadout("status.lives")), moving},
		{"snake-paused", "snake", then(playing, press("p"), see("panel.resume")), still},
		{"snake-practice", "snake", then(click("shared.practice-more"), see("snake.practice-is")), still},
		{"snake-endless-set-up", "snake", endless, still},
		{"snake-endless", "snake", then(endless, press("Return"), gone("endless.is"), seeReadout("endless.streak")), moving},
		{"snake-result", "snake", then(endless, press("Down", "Down", "Right", "F2"), see("panel.play-again")), still}, // into a wall
		{"snake-map", "snake", then(click("packs.more"), see("packs.play-all")), still},
		{"snake-match-set-up", "snake", match, still},
		{"snake-match", "snake", then(match, press("Return"), gone("snake.strength"), seeReadout("match.round")), moving},
		{"snake-own-level", levelFile, see("snake.own-level"), still},
		{"my-levels", "snake", library, still},
		{"my-levels-new", "snake", then(library, click("editor.new-more"), see("editor.start-from")), still},
		{"editor", levelFile, editor, still},
		{"editor-details", levelFile, then(editor, press("n"), see("editor.scenery")), moving},
		{"editor-share", levelFile, then(editor, gameMenu.choose("editor.share-more"), see("editor.copy-code")), still},
		{"editor-test", levelFile, then(editor, press("t"), see("editor.stop-short")), moving},
		{"viewer-snake", replays + "snake-format1-rules2-portals-tour.recess", then(see("button.close"), seeReadout("match.round")), moving},
	}
}

func raidenPlaces() []place {
	start := see("shared.players")
	playing := then(start, press("Return"), gone("shared.players"))
	practice := then(click("shared.practice-more"), see("raiden.practice-note"))
	hard := then(start, press("Down", "Right", "Up"), see("shared.hard"))
	crashing := see("heroes.your-name")
	pair := then(start, press("Down", "Down", "Right"), see("shared.player-two"))
	return []place{
		{"raiden-start", "raiden", start, moving},
		{"raiden-help", "raiden", then(press("F1"), see("raiden.help.rules")), still},
		{"raiden-play", "raiden", then(playing, seeReadout("raiden.chain")), moving},
		{"raiden-paused", "raiden", then(playing, press("p"), see("panel.resume")), still},
		{"raiden-result", "raiden", then(hard, playing, crashing, press("Return"), see("raiden.spots")), still},
		{"raiden-pair", "raiden", then(pair, click("shared.play"), gone("shared.players"), seeReadout("shared.player-two")), moving},
		{"raiden-practice-set-up", "raiden", practice, moving},
		{"raiden-practice", "raiden", then(practice, press("Return"), gone("raiden.practice-note"), see("raiden.rewind")), moving},
		{"viewer-raiden", replays + "raiden-format1-rules2-campaign.recess", see("raiden.take-over"), moving},
	}
}

func roomPlaces() []place {
	entrance := then(click("online.play"), see("online.server"))
	mines, action := then(assistMenu.choose("race.online"), hostRoom), then(click("online.play"), hostRoom)
	return []place{
		{"online-entrance", "snake", entrance, still},
		{"online-join", "snake", then(entrance, click("online.join"), see("online.type-address")), still},
		{"online-address", "snake", then(entrance, click("online.join", "online.type-address"), see("online.code")), moving},
		{"online-server", "snake", then(entrance, click("online.server"), see("online.server-title")), moving},
		{"room-mines", "mines", mines, still},
		{"room-snake", "snake", action, still},
		{"room-raiden", "raiden", action, still},
		{"room-set-up", "snake", then(action, click("online.set-up"), see("online.next-bot")), still},
		{"room-say", "snake", then(action, click("online.say"), see("online.say.good-luck")), still},
		{"online-mines", "mines", then(mines, playWithBot, see("panel.give-up")), moving},
		{"online-snake", "snake", then(action, playWithBot, seeReadout("match.round")), moving},
		{"online-menu", "snake", then(action, playWithBot, seeReadout("match.round"), press("p"), see("online.goes-on")), moving},
		{"online-raiden", "raiden", then(action, playWithBot, seeReadout("raiden.chain")), moving},
	}
}
