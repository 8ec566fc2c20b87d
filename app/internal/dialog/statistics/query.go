package statistics

import (
	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/text"
	"recess/storage"
)

// pageLength is how many games are read from the store at a time.
const pageLength = 100

// A selection is a choice of what the history shows.
type selection struct {
	name   text.ID
	filter storage.Filter
	// bestByBBBV shows only the quickest win of each 3BV, in that order.
	bestByBBBV bool
}

func selectionsFor(lists heroes.Lists) []selection {
	all := []selection{
		{name: "statistics.show-all"},
		{name: "statistics.show-won", filter: storage.Filter{Won: true}},
		{name: "statistics.show-lost", filter: storage.Filter{NotWon: true}},
		{name: "statistics.show-ranked", filter: storage.Filter{Ranked: true}},
		{name: "statistics.show-starred", filter: storage.Filter{Starred: true}},
	}
	if lists.HasBBBV {
		all = append(all, selection{name: "statistics.show-by-bbbv", bestByBBBV: true})
	}
	return all
}

type sorting struct {
	name text.ID
	storage.Sorting
}

func sortingsFor(lists heroes.Lists) []sorting {
	all := []sorting{{"statistics.sort-newest", storage.Sorting{}}, {"statistics.sort-oldest", storage.Sorting{Reversed: true}}}
	if lists.HasBBBV {
		return append(all, []sorting{
			{"statistics.sort-time", storage.Sorting{By: storage.LeastTime}},
			{"statistics.best-speed", storage.Sorting{By: storage.MostSpeed}},
			{"statistics.best-efficiency", storage.Sorting{By: storage.MostEfficiency}},
			{"statistics.sort-most-bbbv", storage.Sorting{By: storage.MostBBBV}},
			{"statistics.sort-least-bbbv", storage.Sorting{By: storage.MostBBBV, Reversed: true}},
		}...)
	}
	return append(all, []sorting{
		{"statistics.sort-points", storage.Sorting{By: storage.MostPoints}},
		{"statistics.sort-levels", storage.Sorting{By: storage.MostLevels}},
		{"statistics.sort-time", storage.Sorting{By: storage.LeastTime}},
	}...)
}

// query is all that decides the lines of a history.
type query struct {
	list      storage.List
	scope     storage.Filter
	selection selection
	sorting   storage.Sorting
}

func (q query) filter() storage.Filter {
	filter := q.selection.filter
	filter.NoFlags, filter.Imported = q.scope.NoFlags, q.scope.Imported
	return filter
}

// lines are a history as far as it has been read.
type lines struct {
	count int
	// pages has an empty entry for a page that has been asked for.
	pages map[int][]storage.Result
}

func (q query) firstLines(disk *storage.Store) lines {
	if !q.selection.bestByBBBV {
		return lines{count: disk.Count(q.list, q.filter()), pages: map[int][]storage.Result{0: q.page(disk, 0)}}
	}
	bests := disk.BestByBBBV(q.list, q.filter())
	all := lines{count: len(bests), pages: map[int][]storage.Result{}}
	for start := 0; start < len(bests); start += pageLength {
		all.pages[start/pageLength] = bests[start:]
	}
	return all
}

func (q query) page(disk *storage.Store, number int) []storage.Result {
	return disk.Find(q.list, q.filter(), q.sorting, number*pageLength, pageLength)
}
