from hansa.engine.core.structs cimport Position, Step

# Why a step is illegal. A comment names the argument, where there is one.
cpdef enum Objection:
    LEGAL
    WAITING                 # the phase has no such step
    NOT_AN_ACTION           # the step belongs to another phase
    NO_ACTION_LEFT
    HAND_NOT_EMPTY
    SHORT_OF_SUPPLY         # traders needed + 32 * merchants needed
    SHORT_OF_STOCK          # likewise
    WRONG_INCOME            # the full income
    BEYOND_PAWN
    NO_PERMIT
    NO_SHIPS
    TRADER_ON_SHIP
    NO_FREE_POST
    NO_SUCH_PIECE           # the piece
    OWN_PIECE
    RIVALS_PIECE
    OWNER_NOT_NAMED
    NO_REFUGE
    NO_MORE_PIECES
    HAS_PIECES_TO_ADD
    NOT_IN_HAND
    SAME_ROUTE
    ACROSS_BORDER
    NEARER_POST
    STRANDS_HAND
    NOT_FROM_CLAIM
    NOT_IN_REGION
    ROUTE_NOT_HELD          # the posts held
    NO_FREE_SPACE
    SPACE_PRIVILEGE         # the space's colour
    SPACE_SHAPE             # the space's shape
    NO_EXTRA_MARKER
    NO_OFFICE_YET
    NO_SUCH_ABILITY
    AT_TOP
    NOT_TABLE_ROUTE
    TABLE_NEEDS_MERCHANT
    TABLE_PRIVILEGE         # the space's colour
    TABLE_TAKEN
    NO_SUCH_MARKER
    EXTRA_IS_A_REWARD
    SWAP_IN_GREEN
    SWAP_OF_FREE_SPACE
    SWAP_OF_ONE_OWNER
    SWAP_OF_RIVALS
    NOT_GREEN
    NOT_UNSEEN
    ROUTE_HAS_MARKER
    ROUTE_HAS_PERMANENT
    ROUTE_IN_REGION
    ROUTE_HAS_PIECES
    ENDS_ARE_FULL
    NO_PAWN
    PAWN_IS_THERE
    HAS_WALKED
    TOO_FAR_TO_WALK


cdef struct Refusal:
    Objection cause
    int argument


# The first cause that a player would give. It is LEGAL for exactly the steps of `legal_steps`.
cdef Refusal why_refused(const Position* position, Step step) noexcept nogil
