#include "PuzzleCode.h"

namespace tercet::proximity {

namespace {

constexpr int puzzleSideBits = 5;
constexpr int kindBits = 3;

} // namespace

std::string codeOf(const Puzzle &puzzle)
{
    Bits bits;
    bits.write(puzzle.width(), puzzleSideBits);
    bits.write(puzzle.height(), puzzleSideBits);
    bits.write(puzzle.counts.empty() ? 0 : 1, 1);
    for (int piece = 0; piece < puzzle.size(); ++piece) {
        const Kind kind = puzzle.kinds[piece];
        bits.write(kind == Kind::Cross ? 0 : 1, 1);
        if (kind != Kind::Cross)
            bits.write(static_cast<unsigned>(kind), kindBits);
        if (kind != Kind::Hole)
            bits.write(puzzle.board.side(piece) ? 1 : 0, 1);
    }
    return formatCode({codeFormat, bits, puzzleVersion});
}

std::variant<Puzzle, CodeError> puzzleFrom(Bits bits)
{
    const Shape shape{bits.read(puzzleSideBits), bits.read(puzzleSideBits)};
    if (shape.width > Puzzle::maxSide || shape.height > Puzzle::maxSide)
        return CodeError::Oversized;
    if (!shape.isValid())
        return CodeError::Unplayable;
    Puzzle puzzle(shape.width, shape.height);
    const bool hasCounts = bits.read(1) != 0;
    for (int piece = 0; piece < puzzle.size(); ++piece) {
        if (bits.read(1) != 0) {
            const int kind = bits.read(kindBits);
            if (kind == 0 || kind >= kindCount)
                return CodeError::Unplayable;
            puzzle.kinds[piece] = static_cast<Kind>(kind);
        }
        puzzle.board.setSide(piece, puzzle.kinds[piece] != Kind::Hole && bits.read(1) != 0);
    }
    if (!bits.isFullyRead())
        return CodeError::Unplayable;
    if (puzzle.isSolved())
        return CodeError::AlreadySolved;
    const Answers answers = answersOf(puzzle);
    if (answers.count != Answers::One)
        return answers.count == Answers::None ? CodeError::NoSolution : CodeError::SeveralSolutions;
    if (hasCounts)
        puzzle.counts = puzzle.countsOf(answers.presses);
    return puzzle;
}

std::variant<Puzzle, CodeError> piecesFrom(const GameCode &code)
{
    if (code.version == puzzleVersion)
        return puzzleFrom(code.puzzle);
    if (const std::optional<Board> board = boardFrom(code.puzzle))
        return Puzzle(*board);
    return CodeError::Unplayable;
}

} // namespace tercet::proximity
