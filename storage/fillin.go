package storage

import (
	"context"
	"database/sql"
)

// FillIn completes a game's results from before NoFlags was kept, and returns how many it has changed. measure is
// given each with its Replay, and sets its BBBV, SolvedBBBV, Clicks and NoFlags. Other calls go on meanwhile.
// It stops quietly with its context, or if the file cannot be written, and the next call goes on from there.
func (s *Store) FillIn(ctx context.Context, game string, measure func(*Result)) (changed int) {
	const batch = 200
	for {
		rows := readAll(s, scanRow, selectResults+"WHERE game = ? AND NOT measured ORDER BY id DESC LIMIT ?", game, batch)
		var filled []resultRow
		for _, row := range rows {
			if ctx.Err() != nil {
				return changed
			}
			if before := row.figures(); row.HasReplay {
				row.Replay, _ = s.Replay(row.ID)
				if measure(&row.Result); row.figures() != before {
					row.Replay, filled = nil, append(filled, row)
				}
			}
		}
		if len(rows) == 0 || ctx.Err() != nil || s.file.Commit(func(tx *sql.Tx) error { return markMeasured(tx, rows, filled) }) != nil {
			return changed
		}
		changed += len(filled)
	}
}

type figures struct {
	bbbv, solvedBBBV, clicks int
	noFlags                  bool
}

func (r Result) figures() figures { return figures{r.BBBV, r.SolvedBBBV, r.Clicks, r.NoFlags} }

func markMeasured(tx *sql.Tx, seen, filled []resultRow) error {
	ids := make([][]any, len(seen))
	for i, row := range seen {
		ids[i] = []any{row.ID}
	}
	if err := execEach(tx, "UPDATE results SET measured = 1 WHERE id = ?", ids); err != nil {
		return err
	}
	for _, row := range filled {
		_, err := tx.Exec("UPDATE results SET bbbv = ?, solved_bbbv = ?, clicks = ?, no_flags = ? WHERE id = ?",
			row.BBBV, row.SolvedBBBV, row.Clicks, row.NoFlags, row.ID)
		if err == nil {
			err = markHeroesWithoutFlags(tx, row.Game, row.Board)
		}
		if err == nil {
			err = markSpareReplay(tx, row.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
