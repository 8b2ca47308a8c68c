#include "BoardCode.h"

namespace tercet::proximity {

namespace {

constexpr int sideBits = 5;

} // namespace

std::string codeOf(const Board &board)
{
    Bits bits;
    bits.write(board.shape().width, sideBits);
    bits.write(board.shape().height, sideBits);
    bits.write(board.shape().cornerRule ? 1 : 0, 1);
    for (int piece = 0; piece < board.shape().size(); ++piece)
        bits.write(board.side(piece) ? 1 : 0, 1);
    return formatCode({codeFormat, bits});
}

std::optional<Board> boardFrom(Bits bits)
{
    const Shape shape{bits.read(sideBits), bits.read(sideBits), bits.read(1) != 0};
    if (!shape.isValid())
        return std::nullopt;
    Board board(shape);
    for (int piece = 0; piece < shape.size(); ++piece)
        board.setSide(piece, bits.read(1) != 0);
    return bits.isFullyRead() && !board.isUniform() ? std::optional(board) : std::nullopt;
}

} // namespace tercet::proximity
