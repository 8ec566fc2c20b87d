package snakefield

import (
	"slices"

	"fyne.io/fyne/v2"

	"recess/games/snake"
	"recess/widgets/keys"
)

// cluster is four keys that steer. The clusters are in the order in which they lie on a keyboard.
type cluster uint8

const (
	leftKeys cluster = iota
	middleKeys
	arrowKeys
	numberPad
	clusterCount
)

// clusters has the actions of each, by direction.
var clusters = [clusterCount][4]keys.Action{
	leftKeys:   {"snake.left.north", "snake.left.east", "snake.left.south", "snake.left.west"},
	middleKeys: {"snake.middle.north", "snake.middle.east", "snake.middle.south", "snake.middle.west"},
	arrowKeys:  {"snake.right.north", "snake.right.east", "snake.right.south", "snake.right.west"},
	numberPad:  {"snake.numbers.north", "snake.numbers.east", "snake.numbers.south", "snake.numbers.west"},
}

// SkipAction is [Local.SkipToResult].
const SkipAction keys.Action = "snake.skip"

// MatchKeys returns [Keys], with those of a third and a fourth hand and of [SkipAction].
func MatchKeys() keys.Table {
	middle, numbers := clusters[middleKeys], clusters[numberPad]
	return append(Keys(),
		keys.Bind(middle[snake.North], fyne.KeyI), keys.Bind(middle[snake.South], fyne.KeyK),
		keys.Bind(middle[snake.West], fyne.KeyJ), keys.Bind(middle[snake.East], fyne.KeyL),
		keys.BindNumberPad(numbers[snake.North], fyne.Key8), keys.BindNumberPad(numbers[snake.South], fyne.Key5, fyne.Key2),
		keys.BindNumberPad(numbers[snake.West], fyne.Key4), keys.BindNumberPad(numbers[snake.East], fyne.Key6),
		keys.Bind(SkipAction, fyne.KeySpace).On(keys.RightBumper),
	)
}

// KeyboardSeats is how many people one keyboard takes.
func KeyboardSeats(mode snake.Mode) int {
	if mode == snake.TwoHands {
		return int(clusterCount) / 2
	}
	return int(clusterCount)
}

// grip is the seat and the hand that a cluster steers. The seat is negative if the cluster is idle.
type grip struct {
	seat int
	hand snake.Hand
}

// gripsOf shares the keyboard out among the last seats, from left to right. Pads seat people from the first.
func gripsOf(mode snake.Mode, people, pads int) [clusterCount]grip {
	const left, right = snake.LeftHand, snake.RightHand
	last, idle := people-1, grip{seat: -1}
	switch typists := people - pads; {
	case people <= 1, mode == snake.TwoHands && typists <= 1:
		return [...]grip{{last, left}, idle, {last, right}, idle}
	case mode == snake.TwoHands:
		return [...]grip{{last - 1, left}, {last - 1, right}, {last, left}, {last, right}}
	case typists <= 2:
		return [...]grip{{last - 1, left}, idle, {last, right}, idle}
	case typists == 3:
		return [...]grip{{last - 2, left}, {last - 1, right}, {last, right}, idle}
	default:
		return [...]grip{{last - 3, left}, {last - 2, right}, {last - 1, right}, {last, right}}
	}
}

// SeatKeys returns the actions of each of the people at one machine: up, left, down and right, for each hand that
// they have on the keyboard.
func SeatKeys(mode snake.Mode, people, pads int) [][]keys.Action {
	seats := make([][]keys.Action, people)
	for c, g := range gripsOf(mode, people, pads) {
		if own := clusters[c]; g.seat >= 0 {
			seats[g.seat] = append(seats[g.seat], own[snake.North], own[snake.West], own[snake.South], own[snake.East])
		}
	}
	return seats
}

func (f *Field) grips() [clusterCount]grip { return gripsOf(f.game.Config().Mode, len(f.own), f.pads) }

// Press does what an action of [MatchKeys] stands for.
func (f *Field) Press(action keys.Action) {
	f.skipOn(action)
	for c, actions := range clusters {
		if direction := slices.Index(actions[:], action); direction >= 0 {
			f.turnBy(cluster(c), snake.Direction(direction))
		}
	}
}

func (f *Field) skipOn(action keys.Action) {
	if local, ok := f.source.(*Local); ok && action == SkipAction {
		local.SkipToResult()
	}
}

func (f *Field) turnBy(c cluster, direction snake.Direction) {
	if c == numberPad && f.grips()[c].seat < 0 {
		c = arrowKeys
	}
	if g := f.grips()[c]; g.seat >= 0 {
		f.steer(snake.Turn{Player: f.own[g.seat], Hand: g.hand, Direction: direction})
	}
}

func (f *Field) turnHand(hand snake.Hand, direction snake.Direction) {
	f.turnBy([...]cluster{snake.LeftHand: leftKeys, snake.RightHand: arrowKeys}[hand], direction)
}

// handOf is the hand whose keys steer a snake.
func (f *Field) handOf(s *snake.Snake) snake.Hand {
	if g := f.grips()[leftKeys]; len(f.own) > 1 && !f.isHalf(s) && f.game.Config().Mode != snake.TwoHands && s.Player() == f.own[g.seat] {
		return snake.LeftHand
	}
	return s.Hand()
}

// numberOf returns the seat, from 1, that tells a whole snake from the others' where a hand would not.
func (f *Field) numberOf(s *snake.Snake) (number int, onPad, ok bool) {
	seat := slices.Index(f.own, s.Player())
	onPad, crowded := seat < f.pads, f.grips()[middleKeys].seat >= 0
	return seat + 1, onPad, len(f.own) > 1 && seat >= 0 && !f.isHalf(s) && (onPad || crowded)
}
