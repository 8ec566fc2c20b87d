package progress

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestPartsAddUpToTheWhole(t *testing.T) {
	var heard []int
	ctx, cancel := context.WithCancel(With(t.Context(), func(done int) { heard = append(heard, done) }))
	second := Part(ctx, 200, Whole)
	err := errors.Join(Report(Part(ctx, 0, 200), 1, 2), Report(second, 0, 0), Report(Part(second, 500, Whole), 16<<20, 32<<20))
	if err != nil || !slices.Equal(heard, []int{100, 800}) {
		t.Errorf("heard %v, %v", heard, err)
	}
	if cancel(); !errors.Is(Report(second, 1, 1), context.Canceled) {
		t.Error("the work goes on")
	}
}
