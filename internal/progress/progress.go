// Package progress lets long work say how far it is, through the context that can also cancel it.
package progress

import "context"

// Whole is all of the work. Progress is counted in thousandths of it.
const Whole = 1000

type listenerKey struct{}

// With returns a context whose work calls listen, on the goroutine that does the work.
func With(ctx context.Context, listen func(thousandths int)) context.Context {
	return context.WithValue(ctx, listenerKey{}, listen)
}

// Part returns a context for the piece of the work that takes it from one thousandth to another.
func Part(ctx context.Context, from, to int) context.Context {
	return With(ctx, func(done int) { tell(ctx, from+(to-from)*done/Whole) })
}

// Report says that so much of a total is done. Its error is the context's: the work is to stop.
func Report(ctx context.Context, done, total int) error {
	if total > 0 {
		tell(ctx, int(int64(done)*Whole/int64(total)))
	}
	return ctx.Err()
}

func tell(ctx context.Context, thousandths int) {
	if listen, ok := ctx.Value(listenerKey{}).(func(int)); ok {
		listen(thousandths)
	}
}
