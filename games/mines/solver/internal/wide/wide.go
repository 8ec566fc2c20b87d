// Package wide holds counts too large for a float64: the largest board has some 10^19000 layouts.
package wide

const (
	unit    = 0x1p480
	perUnit = 0x1p-480
)

// Count is zero or at least one. It neither overflows nor underflows, so a sum of products is zero
// only if it truly is, and that is what makes a zero a proof.
type Count struct {
	// The value is digits × unit^scale. Expert's counts all have scale 0.
	digits float64
	scale  int
}

// Of returns the count n, which is zero or at least one.
func Of(n float64) Count { return Count{digits: n} }

// IsZero reports whether the count is exactly zero.
func (a Count) IsZero() bool { return a.digits == 0 }

// Plus returns a + b.
func (a Count) Plus(b Count) Count {
	if a.scale != b.scale {
		return a.plusScaled(b)
	}
	return Count{a.digits + b.digits, a.scale}
}

//go:noinline
func (a Count) plusScaled(b Count) Count {
	if a.IsZero() || !b.IsZero() && b.scale > a.scale {
		a, b = b, a
	}
	if a.scale-b.scale == 1 {
		a.digits += b.digits * perUnit
	}
	return a
}

// Times returns a × b.
func (a Count) Times(b Count) Count {
	product := Count{a.digits * b.digits, a.scale + b.scale}
	for product.digits >= unit {
		product.digits *= perUnit
		product.scale++
	}
	return product
}

// Over returns a / b, for an a no less than b.
func (a Count) Over(b Count) Count {
	quotient := Count{a.digits / b.digits, a.scale - b.scale}
	if quotient.digits < 1 && quotient.scale > 0 {
		quotient.digits *= unit
		quotient.scale--
	}
	return quotient
}

// Share returns a / whole, which may round to 0 or to infinity.
func (a Count) Share(whole Count) float64 {
	share := a.digits / whole.digits
	for range a.scale - whole.scale {
		share *= unit
	}
	for range whole.scale - a.scale {
		share *= perUnit
	}
	return share
}

// Binomials computes binomial coefficients from a table that it grows as needed.
type Binomials struct {
	factorials []Count
}

// Choose returns the number of ways to pick k of n, which is zero for an impossible k.
func (b *Binomials) Choose(n, k int) Count {
	if k < 0 || k > n {
		return Count{}
	}
	if b.factorials == nil {
		b.factorials = append(make([]Count, 0, n+1), Of(1))
	}
	for next := len(b.factorials); next <= n; next++ {
		b.factorials = append(b.factorials, b.factorials[next-1].Times(Of(float64(next))))
	}
	return b.factorials[n].Over(b.factorials[k].Times(b.factorials[n-k]))
}
