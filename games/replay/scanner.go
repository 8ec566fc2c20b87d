package replay

import (
	"encoding/binary"
)

// scanner reads a body or a tape in order. After its first fault it reads only zeros, so that a reader can take
// a whole record and then look at err once.
type scanner struct {
	rest []byte
	err  error
}

func (s *scanner) fail(err error) {
	if s.err == nil {
		s.rest, s.err = nil, err
	}
}

func (s *scanner) more() bool { return len(s.rest) > 0 }

func (s *scanner) take(n int) []byte {
	if n < 0 || n > len(s.rest) {
		s.fail(&Error{Cause: Cut})
		return nil
	}
	taken := s.rest[:n:n]
	s.rest = s.rest[n:]
	return taken
}

// bigEndian reads an unsigned number of size bytes.
func (s *scanner) bigEndian(size int) (n uint64) {
	for _, b := range s.take(size) {
		n = n<<8 | uint64(b)
	}
	return n
}

func (s *scanner) u8() int { return int(s.bigEndian(1)) }

// uvarint reads a number that may be at most limit.
func (s *scanner) uvarint(limit int64) int64 {
	n, size := binary.Uvarint(s.rest)
	if size <= 0 || n > uint64(limit) {
		s.fail(damaged("a number is out of range"))
		return 0
	}
	s.rest = s.rest[size:]
	return int64(n)
}

// varint reads a number that may be at most limit from zero.
func (s *scanner) varint(limit int64) int64 {
	n, size := binary.Varint(s.rest)
	if size <= 0 || n > limit || n < -limit {
		s.fail(damaged("a number is out of range"))
		return 0
	}
	s.rest = s.rest[size:]
	return n
}

// blob reads what appendBlob wrote.
func (s *scanner) blob() []byte { return s.take(int(s.uvarint(MaxBytes))) }

func appendBlob(to, blob []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(blob))), blob...)
}
