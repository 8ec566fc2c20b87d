package storage

// Filter chooses among the results of a board. Its zero value lets all pass.
type Filter struct {
	// Ranked, Imported, NoFlags and Starred each let pass only such results.
	Ranked, Imported, NoFlags, Starred bool
	// Won lets pass only wins, and NotWon only the others.
	Won, NotWon bool
}

// conditions are SQL, each after an AND.
func (f Filter) conditions() (sql string) {
	for _, c := range []struct {
		wanted    bool
		condition string
	}{
		{f.Ranked, "NOT unranked"},
		{f.Imported, "imported"},
		{f.NoFlags, "no_flags"},
		{f.Starred, "starred"},
		{f.Won, "NOT (lost OR game_over)"},
		{f.NotWon, "(lost OR game_over)"},
	} {
		if c.wanted {
			sql += " AND " + c.condition
		}
	}
	return sql
}

// scoredConditions let pass the games whose figures are worth comparing.
func (f Filter) scoredConditions() string {
	f.Ranked = f.Ranked || !f.Imported
	return " AND NOT lost" + f.conditions()
}

// Figure is something to sort results by.
type Figure uint8

// The figures. Each says which results come first.
const (
	// Newest is by date.
	Newest Figure = iota
	// LeastTime has the wins before the others.
	LeastTime
	// MostSpeed is by solved 3BV a second, and has the wins before the others.
	MostSpeed
	// MostEfficiency is by solved 3BV a click, and has the wins before the others.
	MostEfficiency
	// MostBBBV is by the board's 3BV.
	MostBBBV
	// MostPoints is by points.
	MostPoints
	// MostLevels is by levels, and then by points.
	MostLevels
)

// Sorting is an order of a history. In a tie the newer result comes first.
type Sorting struct {
	By Figure
	// Reversed turns the figure's order round. Wins that come first still do.
	Reversed bool
}

// terms are those of an ORDER BY.
func (s Sorting) terms() string {
	const thenNewest = ", played_ns DESC, id DESC"
	most, least := " DESC", " ASC"
	if s.Reversed {
		most, least = least, most
	}
	switch s.By {
	case LeastTime:
		return "lost OR game_over, time_ns" + least + thenNewest
	case MostSpeed:
		return "lost OR game_over, solved_bbbv * 1.0 / time_ns" + most + " NULLS LAST" + thenNewest
	case MostEfficiency:
		return "lost OR game_over, solved_bbbv * 1.0 / clicks" + most + " NULLS LAST" + thenNewest
	case MostBBBV:
		return "bbbv" + most + thenNewest
	case MostPoints:
		return "points" + most + thenNewest
	case MostLevels:
		return "levels" + most + ", points" + most + thenNewest
	default:
		return "played_ns" + most + ", id" + most
	}
}
