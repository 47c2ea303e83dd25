# What a rule set's wordings print for {difficulty}, {hazard} and the like.
difficulty: {easy: easy, difficult: difficult, awesome: awesome}
hazard: {drowning: drowning, falling: falling, none: none}
reaction: {hostile: hostile, wary: wary, friendly: friendly, helpful: helpful}
nerve: {breaks: breaks, wavers: wavers, holds: holds}
kind: {secret: secret, object: object, favour: favour}
