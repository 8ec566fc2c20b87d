// Package windowbench times a field in a real window, for benchmarks on Linux.
package windowbench
