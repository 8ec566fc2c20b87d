package wide

import (
	"math"
	"testing"
)

func TestPascalsRuleHoldsFarBeyondFloats(t *testing.T) {
	var b Binomials
	for _, n := range []int{2, 30, 480, 1100, 65025} {
		for k := 0; k <= n; k += 1 + n/300 {
			sum := b.Choose(n-1, k-1).Plus(b.Choose(n-1, k))
			if share := sum.Share(b.Choose(n, k)); !(math.Abs(share-1) < 1e-12) {
				t.Fatalf("%d choose %d is %v of its parents' sum", n, k, share)
			}
		}
	}
}

func TestOnlyZeroIsZero(t *testing.T) {
	var b Binomials
	huge := b.Choose(65025, 30000)
	zero := huge.Times(Count{})
	if !zero.IsZero() || zero.Plus(Of(3)) != Of(3) || Of(3).Plus(zero) != Of(3) || Of(1).Plus(huge) != huge {
		t.Errorf("sums with %v and %v are wrong", zero, huge)
	}
}
