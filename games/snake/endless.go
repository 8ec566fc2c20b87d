package snake

// Size is the board of a game of Endless.
type Size uint8

// The sizes. Zero is a game with levels.
const (
	Small  Size = iota + 1 // 10 by 8 free cells
	Medium                 // 16 by 12
	Large                  // 24 by 18
)

// Cells returns the number of free columns and rows. Walls lie around them.
func (s Size) Cells() (width, height int) {
	switch s {
	case Small:
		return 10, 8
	case Medium:
		return 16, 12
	default:
		return 24, 18
	}
}

// endlessRules is the tuning of Endless.
type endlessRules struct {
	moveMillis  []int16 // by Speed
	beatMillis  int16
	startLength int16
	points      []int16 // by FruitKind
	// The multiplier rises by one with each mealsPerRise quick meals, up to mostMultiplier.
	mealsPerRise, mostMultiplier uint8
	// One meal in goldenOdds brings a golden fruit. It grows on the tightest of goldenDraws
	// cells, and lasts goldenSlack moves longer than the shortest way there.
	goldenOdds, goldenDraws, goldenSlack int
}

func (r *endlessRules) longestStreak() uint8 { return r.mealsPerRise * (r.mostMultiplier - 1) }

// Endless is how a game of Endless stands.
type Endless struct {
	// Length counts the dots of both snakes. At Cells the board is full, and the game is won.
	Length, Cells int
	// Multiplier is that of the next meal, if that comes within MovesLeft. Those count down from Moves.
	Multiplier, MovesLeft, Moves int
}

// Endless returns how a game of Endless stands. For any other, it is empty.
func (g *Game) Endless() Endless {
	if !g.isEndless() {
		return Endless{}
	}
	width, height := g.config.Endless.Cells()
	return Endless{
		Length: g.endlessLength(), Cells: width * height,
		Multiplier: g.multiplier(), MovesLeft: int(g.streakMoves), Moves: g.streakWindow(),
	}
}

func (g *Game) isEndless() bool { return g.config.Endless != 0 }

func (g *Game) endlessLength() int { return g.slot(0, RightHand).Len() + g.slot(0, LeftHand).Len() }

func (g *Game) multiplier() int { return 1 + int(g.streak/g.rules.endless.mealsPerRise) }

// streakWindow is time for most fruit by a direct way, and grows with the body that is in the way.
func (g *Game) streakWindow() int {
	width, height := g.config.Endless.Cells()
	window := (width + height) / 2
	if g.config.Walls {
		window += (width + height) / 6
	}
	return window + g.endlessLength()/4
}

// endlessBoard starts each of two snakes in its own half.
func endlessBoard(config Config) *Board {
	width, height := config.Endless.Cells()
	b := &Board{width: int8(width), height: int8(height), seats: 1, scenery: [...]Scenery{Small: 1, Medium: 2, Large: 4}[config.Endless]}
	var wall int8
	if config.Walls {
		wall, b.width, b.height = 1, b.width+2, b.height+2
	}
	for cell := range b.cells() {
		if (Cell{cell.X - wall, cell.Y - wall}).inside(int8(width), int8(height)) {
			b.reachable.add(cell)
		} else {
			b.obstacles.add(cell)
		}
	}
	low := b.height - wall - 3
	b.starts[0] = [handCount]Dot{RightHand: {Cell{b.width - wall - 3, low}, North}, LeftHand: {Cell{wall + 2, low}, North}}
	if config.Mode == Classic {
		b.starts[0][RightHand] = Dot{Cell{wall + 2, wall + int8(height)/4*2}, East}
	}
	return b
}

// scoreEndless pays for a meal, and carries the streak on.
func (g *Game) scoreEndless(meal Event) {
	r, before := g.rules.endless, g.multiplier()
	meal.Points = g.Points(meal.Fruit) * before
	g.players[0].earlier += int32(meal.Points)
	g.emit(meal)
	// One more, since this very move is yet to be counted off.
	g.streak, g.streakMoves = min(g.streak+1, r.longestStreak()), uint8(g.streakWindow())+1
	if g.multiplier() > before {
		g.emit(Event{Kind: EventStreak})
	}
}

// tendEndless ends a move of Endless.
func (g *Game) tendEndless() {
	fed := g.ate()
	if g.streakMoves > 0 {
		if g.streakMoves--; g.streakMoves == 0 {
			if g.multiplier() > 1 {
				g.emit(Event{Kind: EventStreakLost})
			}
			g.streak = 0
		}
	}
	g.ageFruits()
	g.growFruits()
	if fed && g.randomBelow(g.rules.endless.goldenOdds) == 0 {
		g.growGolden()
	}
}

func (g *Game) ate() bool {
	for _, event := range g.events[:g.eventCount] {
		if event.Kind == EventAte {
			return true
		}
	}
	return false
}

// growEndlessFruits keeps a green fruit on the board for each snake.
func (g *Game) growEndlessFruits() {
	wanted := 1 + int(g.config.Mode)
	for _, fruit := range g.liveFruits() {
		if fruit.Kind == Green {
			wanted--
		}
	}
	if wanted <= 0 {
		return
	}
	for free := g.freeCells(); wanted > 0 && free.count() > 0; wanted-- {
		cell := free.nth(g.randomBelow(free.count()))
		free.remove(cell)
		g.addFruit(Fruit{cell, Green, g.rules.maxFruitSteps})
	}
}

func (g *Game) growGolden() {
	r, free := g.rules.endless, g.freeCells()
	for _, fruit := range g.liveFruits() {
		if fruit.Kind == Golden {
			return
		}
	}
	if free.count() == 0 {
		return
	}
	tightest, fewest := Cell{}, int(directionCount)+1
	for range r.goldenDraws {
		cell, ways := free.nth(g.randomBelow(free.count())), 0
		for d := range directionCount {
			if free.has(g.board.Neighbour(cell, d)) {
				ways++
			}
		}
		if ways < fewest {
			tightest, fewest = cell, ways
		}
	}
	head := g.slot(0, RightHand).dots[0].Cell
	moves := distance(head.X, tightest.X) + distance(head.Y, tightest.Y) + r.goldenSlack
	g.addFruit(Fruit{tightest, Golden, uint8(moves)})
	g.emit(Event{Kind: EventGolden, Cell: tightest})
}
