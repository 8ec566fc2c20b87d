package daily

import (
	"recess/games/mines"
	"recess/games/raiden"
	"recess/games/snake"
)

// The versions of the rules. They do not follow the games' latest.
const (
	minesRules  = 1
	snakeRules  = 2
	raidenRules = 2
)

// minesRows lets an upright phone show a whole board on its side.
const minesRows = 12

type minesDay struct {
	columns, mines int
	grade          mines.Grade
}

// Each week runs from Monday.
var minesWeek = [7]minesDay{
	{18, 38, mines.Easy},
	{20, 44, mines.Easy},
	{20, 44, mines.Medium},
	{20, 48, mines.Medium},
	{20, 48, mines.Hard},
	{20, 52, mines.Hard},
	{20, 54, mines.Evil},
}

func (m minesDay) draw(d dice) Mines {
	const edge = 3
	return Mines{
		Rules: minesRules, Level: mines.Level{Columns: m.columns, Rows: minesRows, Mines: m.mines}, Grade: m.grade, Seed: d.seed(),
		Start: mines.Cell{Column: d.within(span{edge, m.columns - 1 - edge}), Row: d.within(span{edge, minesRows - 1 - edge})},
	}
}

// snakeDay is a level, which the dice choose, or else a game of Endless.
type snakeDay struct {
	mode          snake.Mode
	packs, levels span
	endless       snake.Size
	walls         bool
	length        int
}

var (
	firstPack  = span{int(snake.FirstPack), int(snake.FirstPack)}
	laterPacks = span{int(snake.PortalPack), int(snake.GatePack)}
	allPacks   = span{int(snake.FirstPack), int(snake.GatePack)}
)

var snakeWeek = [7]snakeDay{
	{packs: firstPack, levels: span{1, 4}},
	{endless: snake.Small, length: 25},
	{packs: laterPacks, levels: span{1, 4}},
	{packs: allPacks, levels: span{5, 7}},
	{endless: snake.Medium, walls: true, length: 50},
	{mode: snake.TwoHands, packs: allPacks, levels: span{1, 4}},
	{mode: snake.TwoHands, packs: allPacks, levels: span{5, 8}},
}

func (s snakeDay) draw(d dice) Snake {
	config := snake.Config{Rules: snakeRules, Seed: d.seed(), Mode: s.mode, Endless: s.endless, Walls: s.walls}
	if s.endless == 0 {
		config.Single, config.Pack, config.Level = true, snake.Pack(d.within(s.packs)), d.within(s.levels)
	}
	return Snake{Config: config, Length: s.length}
}

type raidenDay struct {
	difficulty raiden.Difficulty
	missions   span
}

var raidenWeek = [7]raidenDay{
	{raiden.Easy, span{1, 2}},
	{raiden.Easy, span{3, 5}},
	{raiden.Normal, span{2, 3}},
	{raiden.Normal, span{3, 4}},
	{raiden.Normal, span{4, 6}},
	{raiden.Normal, span{6, 8}},
	{raiden.Hard, span{3, 5}},
}

func (r raidenDay) draw(d dice) raiden.Config {
	return raiden.Config{
		Rules: raidenRules, Seed: d.seed(), Difficulty: r.difficulty, Fighters: 1,
		Crafts:   [raiden.MaxFighters]raiden.Craft{raiden.Craft(d.within(span{int(raiden.Kestrel), int(raiden.Ox)}))},
		Practice: raiden.Practice{Mission: d.within(r.missions)},
	}
}
