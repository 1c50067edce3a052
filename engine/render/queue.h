// A queue that gives out layers from near to far. It is a binary heap, because where layers cross more of them join
// while the first are being taken, and a thick veil needs only the first few.
#pragma once

#include "raster/four.h"

#include <string.h>

typedef struct queued_layer {
    uint64_t priority; // its nearness and then its rank, as one number, which is far quicker to compare
    float nearness;
    uint32_t value; // its index among the bin's layers, or its colour at one pixel
} queued_layer;

// The bits of a positive float grow with it, and those of a negative one grow as it falls.
SL_INLINE uint32_t place_among_floats(float number)
{
    const uint32_t sign = 0x80000000;
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits & sign ? sign - (bits & ~sign) : sign + bits;
}

SL_INLINE queued_layer to_queue(float nearness, int32_t rank, uint32_t value)
{
    const uint32_t place_among_ranks = (uint32_t)rank - (uint32_t)INT32_MIN;
    return (queued_layer){
        .priority = (uint64_t)place_among_floats(nearness) << 32 | place_among_ranks,
        .nearness = nearness,
        .value = value,
    };
}

// Fill in `items` and `count` in any order, and then call start_queue. The nearest is then always the first.
typedef struct layer_queue {
    queued_layer *items;
    int32_t count;
} layer_queue;

SL_INLINE bool comes_first(const queued_layer *a, const queued_layer *b)
{
    return a->priority > b->priority;
}

// Item N has the children 2N + 1 and 2N + 2. This lets one sink until neither of its children comes before it.
static void sink(layer_queue *queue, int32_t at)
{
    const queued_layer sinking = queue->items[at];
    for (int32_t child = 2 * at + 1; child < queue->count; child = 2 * at + 1) {
        if (child + 1 < queue->count)
            child += comes_first(&queue->items[child + 1], &queue->items[child]) ? 1 : 0;
        if (!comes_first(&queue->items[child], &sinking))
            break;
        queue->items[at] = queue->items[child];
        at = child;
    }
    queue->items[at] = sinking;
}

SL_INLINE void start_queue(layer_queue *queue)
{
    for (int32_t at = queue->count / 2 - 1; at >= 0; at--)
        sink(queue, at);
}

// Returns its value. The queue must not be empty.
SL_INLINE uint32_t take_first(layer_queue *queue)
{
    const uint32_t value = queue->items[0].value;
    queue->items[0] = queue->items[--queue->count];
    sink(queue, 0);
    return value;
}

// The queue must have room. The new item rises from the end until its parent comes before it.
SL_INLINE void join_queue(layer_queue *queue, queued_layer rising)
{
    int32_t at = queue->count++;
    for (; at > 0 && comes_first(&rising, &queue->items[(at - 1) / 2]); at = (at - 1) / 2)
        queue->items[at] = queue->items[(at - 1) / 2];
    queue->items[at] = rising;
}
