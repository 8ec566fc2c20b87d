package statistics

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAxisHoldsItsValuesInAFewWholeSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		least := rapid.Float64Range(-100, 1e9).Draw(t, "least")
		most := least + rapid.Float64Range(0, 1e9).Draw(t, "span")
		const slack = 1e-6
		if a := axisFor(least, most); a.low > least+slack || a.high() < most-slack || a.steps < 1 || a.steps > 5 || a.step < 1 {
			t.Fatalf("the axis for %v to %v is %+v", least, most, a)
		}
	})
}
