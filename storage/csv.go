package storage

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"recess/internal/progress"
)

var csvHeader = []string{
	"date", "game", "board", "name", "result", "ranked", "seconds", "levels", "points",
	"3bv", "solved_3bv", "clicks", "starred", "no_flags", "imported",
}

// WriteCSV writes every result of every game for a spreadsheet, in the order in
// which they were added, and returns their number. Other calls go on meanwhile.
func (s *Store) WriteCSV(w io.Writer) (results int, err error) {
	return s.WriteCSVContext(context.Background(), w)
}

// WriteCSVContext is [Store.WriteCSV] that stops with the context's error once that is done.
func (s *Store) WriteCSVContext(ctx context.Context, w io.Writer) (results int, err error) {
	all := s.countResults()
	// Without the byte order mark, Excel takes the file for the system's code page.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return 0, err
	}
	table := csv.NewWriter(w)
	table.UseCRLF = true
	if err := table.Write(csvHeader); err != nil {
		return 0, err
	}
	for batch := s.rowsAfter(0); len(batch) > 0; batch = s.rowsAfter(batch[len(batch)-1].ID) {
		if err := progress.Report(ctx, results, all); err != nil {
			return results, err
		}
		for _, e := range batch {
			if err := table.Write(e.cells()); err != nil {
				return results, err
			}
			results++
		}
	}
	table.Flush()
	return results, table.Error()
}

func (e resultRow) cells() []string {
	outcome := "won"
	if e.Lost {
		outcome = "lost"
	} else if e.GameOver {
		outcome = "game over"
	}
	yesNo := map[bool]string{true: "yes", false: "no"}
	milliseconds := e.Time.Milliseconds()
	return []string{
		e.When.Local().Format(time.DateTime), asText(e.Game), asText(e.Board), asText(e.Name), outcome, yesNo[!e.Unranked],
		fmt.Sprintf("%d.%03d", milliseconds/1000, milliseconds%1000),
		strconv.FormatInt(e.Levels, 10), strconv.FormatInt(e.Points, 10),
		strconv.Itoa(e.BBBV), strconv.Itoa(e.SolvedBBBV), strconv.Itoa(e.Clicks), yesNo[e.Starred], yesNo[e.NoFlags], yesNo[e.Imported],
	}
}

// asText puts an apostrophe before whatever a spreadsheet could take for the
// start of a formula. That is also after a semicolon, a tab or a line break,
// where a spreadsheet that does not split at commas begins a cell.
func asText(words string) string {
	const formulaStarts, cellEnds = "=+-@＝＋－＠", ";\t\r\n"
	var safe strings.Builder
	atStart := true
	for _, r := range words { // which turns what is not UTF-8 into U+FFFD
		if atStart && strings.ContainsRune(formulaStarts, r) {
			safe.WriteByte('\'')
		}
		unseen := unicode.IsSpace(r) || unicode.IsControl(r) || r == '"'
		atStart = atStart && unseen || strings.ContainsRune(cellEnds, r)
		if r != 0 {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}
